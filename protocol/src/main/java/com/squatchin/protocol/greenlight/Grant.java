package com.squatchin.protocol.greenlight;

import com.squatchin.protocol.id.GreenLightId;
import com.squatchin.protocol.id.VenueId;
import com.squatchin.protocol.id.ZoneId;
import com.squatchin.protocol.json.Secret;
import java.time.Instant;
import java.util.List;

/** Lets one player create one game. */
public record Grant(
        Secret creationGrant,
        GreenLightId greenLightId,
        VenueId venueId,
        ZoneId gameZoneId,
        Instant expiresAt,
        int maxPlayers,
        int maxRounds,
        List<String> permittedTemplates,
        Instant serverTime) {}
