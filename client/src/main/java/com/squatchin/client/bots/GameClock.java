package com.squatchin.client.bots;

import com.squatchin.protocol.signed.GamePackage;
import java.time.Duration;
import java.time.Instant;

/** Game time on one phone. The {@code offset} is how far the server's clock is ahead of the phone's. */
record GameClock(GamePackage.Rules rules, Duration offset) {
    Instant now() {
        return Instant.now().plus(offset);
    }

    /** The time left in a round, negative once it is over. Round 0 is the lead before the first. */
    Duration untilEndOf(int round) {
        return Duration.between(now(), rules.startsAt().plusSeconds((long) round * rules.roundSeconds()));
    }
}
