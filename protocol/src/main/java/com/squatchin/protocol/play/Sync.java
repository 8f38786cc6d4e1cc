package com.squatchin.protocol.play;

import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.game.MemberState;
import java.time.Instant;
import java.util.List;

/** What a phone needs in order to catch up. The {@code directives} are signed, and oldest first. */
public record Sync(
        GameState gameState,
        MemberState memberState,
        List<String> directives,
        boolean resultRecorded,
        Instant serverTime) {}
