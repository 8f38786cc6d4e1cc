package com.squatchin.api.console.venue;

import com.squatchin.protocol.greenlight.GreenLight;
import java.time.Instant;

/** A green light's state, for its badge. */
public enum Glow {
    UPCOMING,
    ACTIVE,
    EXPIRED,
    REVOKED;

    public static Glow of(GreenLight light, Instant now) {
        if (light.revokedAt() != null) {
            return REVOKED;
        } else if (now.isBefore(light.validFrom())) {
            return UPCOMING;
        }
        return now.isBefore(light.expiresAt()) ? ACTIVE : EXPIRED;
    }

    public boolean isOut() {
        return this == EXPIRED || this == REVOKED;
    }
}
