package com.squatchin.protocol.review;

import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A recorded decision, which closed {@code signalCount} signals. */
public record TrustReview(
        UUID reviewId,
        PlayerId reviewerId,
        TrustDecision.Finding decision,
        @Nullable String note,
        int signalCount,
        Instant decidedAt) {}
