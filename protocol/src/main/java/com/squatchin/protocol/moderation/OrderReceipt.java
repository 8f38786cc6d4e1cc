package com.squatchin.protocol.moderation;

import com.squatchin.protocol.game.GameState;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A stored action and its signed directive. An action before the start needs no directive. */
public record OrderReceipt(
        UUID actionId,
        GameState gameState,
        @Nullable Integer directiveSequence,
        @Nullable String directive) {}
