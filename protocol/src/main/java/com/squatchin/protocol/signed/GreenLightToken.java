package com.squatchin.protocol.signed;

import com.squatchin.protocol.id.GreenLightId;
import com.squatchin.protocol.id.VenueId;
import com.squatchin.protocol.id.ZoneId;
import java.time.Instant;
import java.util.List;

/** The payload of a green light's token. */
public record GreenLightToken(
        int format,
        GreenLightId greenLightId,
        VenueId venueId,
        ZoneId gameZoneId,
        Instant issuedAt,
        Instant expiresAt,
        int maxPlayers,
        int maxRounds,
        List<String> allowedTemplates,
        int revocationVersion) {}
