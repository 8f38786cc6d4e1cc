package com.squatchin.api.console.admin;

import static com.squatchin.api.console.web.Html.PAGES;

import com.squatchin.api.console.web.Done;
import com.squatchin.api.console.web.FromCookie;
import com.squatchin.api.console.web.Html;
import com.squatchin.api.console.web.Links;
import com.squatchin.api.console.web.Visit;
import com.squatchin.core.Administration;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.review.TrustDecision;
import gg.jte.models.runtime.JteModel;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;

/** The zones, photos and players that await a decision. */
@Path(Links.REVIEWS)
@Produces(MediaType.APPLICATION_JSON)
public final class ReviewPages {
    private final Administration admin;

    public ReviewPages(Administration admin) {
        this.admin = admin;
    }

    @GET
    @Produces(Html.TYPE)
    public JteModel queues(
            @FromCookie Visit visit,
            @QueryParam("zones") int zones,
            @QueryParam("photos") int photos,
            @QueryParam("trust") int trust) {
        return PAGES.adminReviews(
                visit,
                admin.zoneQueue.pending(visit.caller(), Visit.from(zones)),
                admin.photos.queue(visit.caller(), Visit.from(photos)),
                admin.trustReviews.queue(visit.caller(), Visit.from(trust)));
    }

    @GET
    @Path("/photos/{photo_id}")
    @Produces("image/jpeg")
    public byte[] photo(@FromCookie Visit visit, @PathParam("photo_id") UUID photo) {
        return admin.photos.image(visit.caller(), photo);
    }

    @POST
    @Path("/photos/{photo_id}/approve")
    public Done approve(@FromCookie Visit visit, @PathParam("photo_id") UUID photo) {
        admin.photos.approve(visit.caller(), photo);
        return Done.here("Photo approved, and deleted.");
    }

    @POST
    @Path("/photos/{photo_id}/reject")
    public Done reject(@FromCookie Visit visit, @PathParam("photo_id") UUID photo) {
        admin.photos.reject(visit.caller(), photo);
        return Done.here("Photo rejected, and deleted.");
    }

    @GET
    @Path("/trust/{user_id}")
    @Produces(Html.TYPE)
    public JteModel file(@FromCookie Visit visit, @PathParam("user_id") PlayerId player) {
        return PAGES.adminTrust(visit, admin.trustReviews.file(visit.caller(), player));
    }

    @POST
    @Path("/trust/{user_id}")
    public Done decide(@FromCookie Visit visit, @PathParam("user_id") PlayerId player, TrustDecision decision) {
        admin.trustReviews.decide(visit.caller(), player, decision);
        return Done.at(Links.REVIEWS, "Decision recorded.");
    }
}
