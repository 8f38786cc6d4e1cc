package com.squatchin.protocol.lookup;

import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.id.VenueId;
import com.squatchin.protocol.id.ZoneId;
import java.time.Instant;

/** A zone that awaits an administrator's decision. */
public record PendingZone(
        ZoneId gameZoneId,
        String name,
        VenueId venueId,
        String venueName,
        int nodeCount,
        PlayerId submittedBy,
        String submitterName,
        Instant createdAt) {}
