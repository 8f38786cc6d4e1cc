package com.squatchin.protocol.result;

import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.game.MemberState;
import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An ended game with its deal revealed. A game that ended before anyone was dealt in has no {@code deal}. */
public record Summary(
        GameId gameId,
        GameState gameState,
        Side winningSide,
        List<DealtPlayer> players,
        @Nullable RevealedDeal deal) {
    public enum Side {
        SQUATCHES,
        HUNTERS,
        UNDECIDED
    }

    public record DealtPlayer(
            MemberId gameMemberId,
            String displayName,
            Role role,
            MemberState memberState,
            @Nullable Outcome result,
            boolean late) {}

    public record Outcome(FinalState finalState, int roundsCompleted, int correctGuesses, int incorrectGuesses) {}

    public record RevealedDeal(String commitment, String seed, int squatchCount) {}
}
