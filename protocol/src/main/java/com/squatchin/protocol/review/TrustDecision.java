package com.squatchin.protocol.review;

import org.jspecify.annotations.Nullable;

/** What a reviewer found. With {@code expectedSignals}, it is refused unless exactly that many are open. */
public record TrustDecision(
        Finding decision, @Nullable String note, @Nullable Integer expectedSignals) {
    public enum Finding {
        DISMISSED,
        UPHELD
    }
}
