package com.squatchin.protocol.signed;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.moderation.ReasonCode;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The payload of a directive. Its {@code state} is cumulative, so the newest directive is all that a phone needs. */
public record Directive(
        int format,
        UUID directiveId,
        GameId gameId,
        int sequence,
        Type type,
        Instant issuedAt,
        State state,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable MemberId gameMemberId,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ReasonCode reasonCode) {
    public enum Type {
        PAUSE,
        RESUME,
        ANNOUNCE,
        MEMBER_REMOVED,
        BOOT,
        TERMINATE,
        FINISH
    }

    /** The {@code removed} members are given as positions in the package's roster, from 0. */
    public record State(
            GameState gameState,
            @Nullable Instant pausedAt,
            int pausedSeconds,
            @Nullable String lastAnnouncement,
            List<Integer> removed) {}
}
