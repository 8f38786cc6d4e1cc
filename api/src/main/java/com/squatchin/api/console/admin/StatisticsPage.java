package com.squatchin.api.console.admin;

import static com.squatchin.api.console.web.Html.PAGES;

import com.squatchin.api.console.web.FromCookie;
import com.squatchin.api.console.web.Html;
import com.squatchin.api.console.web.Links;
import com.squatchin.api.console.web.Visit;
import com.squatchin.core.lookup.Statistics;
import com.squatchin.protocol.id.VenueId;
import gg.jte.models.runtime.JteModel;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/** Statistics as charts. */
@Path(Links.STATISTICS)
public final class StatisticsPage {
    private final Statistics statistics;

    public StatisticsPage(Statistics statistics) {
        this.statistics = statistics;
    }

    @GET
    @Produces(Html.TYPE)
    public JteModel show(
            @FromCookie Visit visit,
            @QueryParam("from") @Nullable String from,
            @QueryParam("to") @Nullable String to,
            @QueryParam("venue") @Nullable VenueId venue) {
        return PAGES.adminStatistics(
                visit, statistics.report(visit.caller(), new Statistics.Scope(from, to, venue)), venue);
    }
}
