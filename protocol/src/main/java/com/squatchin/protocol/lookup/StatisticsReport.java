package com.squatchin.protocol.lookup;

import com.squatchin.protocol.id.VenueId;
import java.util.List;

/** Activity between two UTC dates, both included. {@code days} has an item for each date, and {@code venues} are the busiest first. */
public record StatisticsReport(String from, String to, Activity total, List<Day> days, List<AtVenue> venues) {
    public record Day(String day, Activity activity) {}

    public record AtVenue(VenueId venueId, String name, Activity activity) {}
}
