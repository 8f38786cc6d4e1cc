package com.squatchin.protocol.play;

import com.squatchin.protocol.id.GameId;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A fault in the app. The server takes tokens, addresses and coordinates out of its text. */
public record ClientError(
        UUID errorId,
        Instant occurredAt,
        String code,
        String message,
        String appVersion,
        @Nullable String stack,
        @Nullable GameId gameId) {}
