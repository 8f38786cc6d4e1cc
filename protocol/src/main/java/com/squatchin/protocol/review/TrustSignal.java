package com.squatchin.protocol.review;

import com.squatchin.protocol.id.GameId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A flag with its kind as {@code code}, or a report with its reason code. */
public record TrustSignal(
        Source source, String code, GameId gameId, @Nullable String note, Instant at) {
    public enum Source {
        FLAG,
        REPORT
    }
}
