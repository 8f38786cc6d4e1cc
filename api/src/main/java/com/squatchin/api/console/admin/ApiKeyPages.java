package com.squatchin.api.console.admin;

import static com.squatchin.api.console.web.Html.PAGES;

import com.squatchin.api.console.web.Done;
import com.squatchin.api.console.web.FromCookie;
import com.squatchin.api.console.web.Html;
import com.squatchin.api.console.web.Links;
import com.squatchin.api.console.web.Visit;
import com.squatchin.core.identity.ApiKeys;
import com.squatchin.protocol.account.NewApiKey;
import gg.jte.models.runtime.JteModel;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;

/** Issuing and revoking API keys. */
@Path(Links.API_KEYS)
@Produces(MediaType.APPLICATION_JSON)
public final class ApiKeyPages {
    private final ApiKeys keys;

    public ApiKeyPages(ApiKeys keys) {
        this.keys = keys;
    }

    @GET
    @Produces(Html.TYPE)
    public JteModel list(@FromCookie Visit visit, @QueryParam("offset") int offset) {
        return PAGES.adminKeys(visit, keys.list(visit.caller(), Visit.from(offset)));
    }

    @POST
    public Done issue(@FromCookie Visit visit, NewApiKey request) {
        return new Done(null, "Key issued.", keys.issue(visit.caller(), request).key());
    }

    @POST
    @Path("/{api_key_id}/revoke")
    public Done revoke(@FromCookie Visit visit, @PathParam("api_key_id") UUID id) {
        keys.revoke(visit.caller(), id);
        return Done.here("Key revoked.");
    }
}
