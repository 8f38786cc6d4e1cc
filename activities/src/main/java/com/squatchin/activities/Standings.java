package com.squatchin.activities;

import com.squatchin.core.game.Deadline;
import com.squatchin.core.game.Game;
import com.squatchin.workflows.game.Standing;

/** What a workflow may know of a game. */
public final class Standings {
    private Standings() {}

    public static Standing of(Game game) {
        Standing.Deadline deadline = Deadline.of(game)
                .map(next -> new Standing.Deadline(summary(next.kind()), next.at()))
                .orElse(null);
        return new Standing(
                game.id().value(),
                game.venueId().value(),
                game.version(),
                Standing.Phase.valueOf(game.state().name()),
                game.tally().memberCount(),
                game.startAttempt(),
                game.directiveSequence(),
                deadline);
    }

    private static String summary(Deadline.Kind kind) {
        return switch (kind) {
            case LOBBY_CLOSES -> "Lobby closes";
            case AUTOMATIC_START -> "Game starts by itself";
            case START_TIMES_OUT -> "Start times out";
            case PLAY_ENDS -> "Planned time ends";
            case PAUSES_RUN_OUT -> "Pauses reach 12 hours";
            case RESULTS_CLOSE -> "Result window closes";
        };
    }
}
