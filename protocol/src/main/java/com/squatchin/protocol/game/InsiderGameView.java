package com.squatchin.protocol.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.json.Secret;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A game as its members and hosts see it. */
public record InsiderGameView(
        @JsonUnwrapped GameView game,
        Secret joinCode,
        Instant joinCodeExpiresAt,
        @Nullable MemberId creatorGameMemberId) {}
