package com.squatchin.api.console.venue;

import static com.squatchin.api.console.web.Html.PAGES;

import com.squatchin.api.console.web.Appointment;
import com.squatchin.api.console.web.Done;
import com.squatchin.api.console.web.FromCookie;
import com.squatchin.api.console.web.Html;
import com.squatchin.api.console.web.Links;
import com.squatchin.api.console.web.Visit;
import com.squatchin.core.greenlight.GreenLights;
import com.squatchin.core.identity.Caller;
import com.squatchin.core.identity.Colleagues;
import com.squatchin.core.venue.Venues;
import com.squatchin.core.venue.Zones;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.id.VenueId;
import com.squatchin.protocol.venue.NewVenue;
import gg.jte.models.runtime.JteModel;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;

/** Venues and their operators. */
@Path(Links.VENUES)
@Produces(MediaType.APPLICATION_JSON)
public final class VenuePages {
    private final Venues venues;
    private final Zones zones;
    private final GreenLights greenLights;
    private final Colleagues colleagues;
    private final Clock clock;

    public VenuePages(Venues venues, Zones zones, GreenLights greenLights, Colleagues colleagues, Clock clock) {
        this.venues = venues;
        this.zones = zones;
        this.greenLights = greenLights;
        this.colleagues = colleagues;
        this.clock = clock;
    }

    @GET
    @Produces(Html.TYPE)
    public JteModel list(@FromCookie Visit visit, @QueryParam("offset") int offset) {
        return PAGES.venueList(visit, venues.list(visit.caller(), Visit.from(offset)));
    }

    @POST
    public Done create(@FromCookie Visit visit, NewVenue venue) {
        return Done.at(Links.to(venues.create(visit.caller(), venue).venueId()), "Venue created. Next, give it a map.");
    }

    @GET
    @Path("/{venue_id}")
    @Produces(Html.TYPE)
    public JteModel show(
            @FromCookie Visit visit,
            @PathParam("venue_id") VenueId id,
            @QueryParam("zones") int zoneOffset,
            @QueryParam("lights") int lightOffset) {
        Caller caller = visit.caller();
        return PAGES.venueShow(
                visit,
                venues.get(caller, id),
                zones.list(caller, id, Visit.from(zoneOffset)),
                greenLights.list(caller, id, Visit.from(lightOffset)),
                venues.operators(caller, id),
                clock.instant());
    }

    @POST
    @Path("/{venue_id}/operators")
    public Done addOperator(@FromCookie Visit visit, @PathParam("venue_id") VenueId id, Appointment operator) {
        venues.addOperator(visit.caller(), id, colleagues.named(visit.caller(), operator.username()));
        return Done.here("Operator added.");
    }

    @POST
    @Path("/{venue_id}/operators/{user_id}/remove")
    public Done removeOperator(
            @FromCookie Visit visit, @PathParam("venue_id") VenueId id, @PathParam("user_id") PlayerId operator) {
        venues.removeOperator(visit.caller(), id, operator);
        return Done.here("Operator removed.");
    }
}
