package com.squatchin.protocol.game;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Changes a game's settings. Null fields stay as they are. */
public record GamePatch(
        @Nullable String name,
        @Nullable Visibility visibility,
        @Nullable Integer maxPlayers,
        @Nullable Integer roundCount,
        @Nullable StartMode startMode,
        @Nullable String gameTemplate,
        @Nullable Integer roundSeconds,
        @Nullable Integer leadSeconds,
        @Nullable Integer resultWindowSeconds,
        @Nullable Instant scheduledStartAt,
        @Nullable Integer expectedVersion) {}
