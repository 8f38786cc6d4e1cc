package com.squatchin.core.lifecycle;

import com.squatchin.core.audit.Actor;
import com.squatchin.core.db.Database;
import com.squatchin.core.game.Deadline;
import com.squatchin.core.game.Game;
import com.squatchin.core.game.Games;
import com.squatchin.core.game.Transition;
import com.squatchin.core.lobby.Starts;
import com.squatchin.core.moderation.Moderation;
import com.squatchin.core.moderation.OrderType;
import com.squatchin.core.results.Flags;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.moderation.Order;
import com.squatchin.protocol.moderation.ReasonCode;

/** Acts on a game's deadline. A timer never decides alone: a pause may be committed and not yet relayed. */
public final class Deadlines {
    private final Database db;
    private final Games games;
    private final Starts starts;
    private final Starting starting;
    private final Moderation moderation;
    private final Flags flags;

    public Deadlines(Database db, Games games, Starts starts, Starting starting, Moderation moderation, Flags flags) {
        this.db = db;
        this.games = games;
        this.starts = starts;
        this.starting = starting;
        this.moderation = moderation;
        this.flags = flags;
    }

    /** Works the deadline out again under the game's lock, and acts only if it has come. */
    public Game enforce(GameId id) {
        return db.inTransaction(() -> {
            Game game = games.lock(id);
            return Deadline.due(game, games.now()).map(kind -> act(game, kind)).orElse(game);
        });
    }

    private Game act(Game game, Deadline.Kind kind) {
        return switch (kind) {
            case LOBBY_CLOSES ->
                games.move(
                        game,
                        Transition.CANCEL,
                        Actor.WORKFLOW,
                        game.closesAt().equals(game.greenLightEndsAt()) ? "green_light_expired" : "lobby_expired");
            case AUTOMATIC_START -> starts.ifDue(game, Actor.WORKFLOW);
            case START_TIMES_OUT -> starting.timeOut(game);
            case PLAY_ENDS ->
                games.move(
                        game,
                        Transition.FINISH,
                        Actor.WORKFLOW,
                        game.tally().ends(game.state()) ? "results_in" : "time_up");
            case PAUSES_RUN_OUT -> {
                moderation.byRule(game, OrderType.TERMINATE, Order.because(ReasonCode.OTHER), Actor.WORKFLOW);
                yield games.get(game.id());
            }
            case RESULTS_CLOSE -> {
                flags.review(game.id());
                yield games.move(game, Transition.COMPLETE, Actor.WORKFLOW);
            }
        };
    }
}
