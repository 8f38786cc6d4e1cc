package com.squatchin.protocol.play;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.game.MemberState;
import com.squatchin.protocol.id.MemberId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record MembershipStatus(
        MemberId gameMemberId,
        MemberState memberState,
        GameState gameState,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String bootDirective,
        Instant serverTime) {}
