package com.squatchin.workflows.game;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game as PostgreSQL last showed it. The workflow can enter at any phase from this. */
public record Standing(
        UUID gameId,
        UUID venueId,
        int version,
        Phase gameState,
        int players,
        int startAttempt,
        int directiveSequence,
        @Nullable Deadline deadline) {
    public enum Phase {
        DRAFT,
        LOBBY,
        STARTING,
        ACTIVE,
        PAUSED,
        COMPLETING,
        COMPLETED,
        CANCELLED,
        TERMINATED
    }

    /** The next thing that happens if nobody acts; the {@code summary} labels its timer. */
    public record Deadline(String summary, Instant at) {}

    /** Only an ended game has no deadline. */
    public boolean hasEnded() {
        return deadline == null;
    }
}
