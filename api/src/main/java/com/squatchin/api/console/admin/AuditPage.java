package com.squatchin.api.console.admin;

import static com.squatchin.api.console.web.Html.PAGES;

import com.squatchin.api.console.web.FromCookie;
import com.squatchin.api.console.web.Html;
import com.squatchin.api.console.web.Links;
import com.squatchin.api.console.web.Visit;
import com.squatchin.api.console.web.WhoIsWho;
import com.squatchin.core.identity.Accounts;
import com.squatchin.core.lookup.AuditTrail;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.json.Page;
import com.squatchin.protocol.lookup.AuditEntry;
import gg.jte.models.runtime.JteModel;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The audit log, whole or for one actor or subject. */
@Path(Links.AUDIT_LOG)
public final class AuditPage {
    private final AuditTrail trail;
    private final Accounts accounts;

    public AuditPage(AuditTrail trail, Accounts accounts) {
        this.trail = trail;
        this.accounts = accounts;
    }

    @GET
    @Produces(Html.TYPE)
    public JteModel list(
            @FromCookie Visit visit,
            @QueryParam("actor") @Nullable PlayerId actor,
            @QueryParam("subject") @Nullable UUID subject,
            @QueryParam("offset") int offset) {
        Page<AuditEntry> entries = trail.list(visit.caller(), actor, subject, Visit.from(offset));
        WhoIsWho who = WhoIsWho.of(accounts, entries.items().stream().map(entry -> WhoIsWho.idIn(entry.detail())));
        return PAGES.adminAudit(visit, entries, who, actor != null || subject != null);
    }
}
