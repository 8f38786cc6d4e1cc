package com.squatchin.core.greenlight;

import com.squatchin.core.identity.Account;
import com.squatchin.core.map.Geo;
import com.squatchin.core.venue.Zones;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.greenlight.GreenLight;
import com.squatchin.protocol.greenlight.Location;
import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Tests a reported position, where a green light asks for one. A report is a claim, never proof. */
public final class Presence {
    private static final Duration MAX_AGE = Duration.ofMinutes(2);
    private static final double WORST_ACCURACY_METRES = 100;
    private static final double MARGIN_METRES = 50;

    private final Zones zones;
    private final Clock clock;

    public Presence(Zones zones, Clock clock) {
        this.zones = zones;
        this.clock = clock;
    }

    /** Every failure gets the same answer, so that it does not teach what to forge. */
    public void require(Account account, GreenLight light, @Nullable Location location) {
        if (light.requirePresence() && (location == null || !isUsable(location, light))) {
            throw new Refusal(ErrorCode.LOCATION_RETRY, "Your location could not be confirmed. Try again.");
        }
    }

    private boolean isUsable(Location at, GreenLight light) {
        return Math.abs(at.latitude()) <= 90
                && Math.abs(at.longitude()) <= 180
                && at.accuracyM() >= 0
                && at.accuracyM() <= WORST_ACCURACY_METRES
                && Duration.between(at.observedAt(), clock.instant()).abs().compareTo(MAX_AGE) <= 0
                && Geo.metresOutside(zones.get(light.gameZoneId()).boundary(), at.latitude(), at.longitude())
                        <= MARGIN_METRES + at.accuracyM();
    }
}
