package com.squatchin.protocol.review;

import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;

/** A player with signals that nobody has reviewed. The {@code score} only orders the queue. */
public record TrustCase(
        PlayerId userId,
        String displayName,
        boolean banned,
        int score,
        int flagCount,
        int reportCount,
        Instant latestAt) {}
