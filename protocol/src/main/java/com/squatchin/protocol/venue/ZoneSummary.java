package com.squatchin.protocol.venue;

import com.squatchin.protocol.id.VenueId;
import com.squatchin.protocol.id.ZoneId;
import java.time.Instant;

/** A zone in a list, without its map. */
public record ZoneSummary(
        ZoneId gameZoneId, VenueId venueId, String name, Zone.Status status, int nodeCount, Instant createdAt) {}
