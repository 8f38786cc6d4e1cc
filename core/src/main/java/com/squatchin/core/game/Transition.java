package com.squatchin.core.game;

import static com.squatchin.protocol.game.GameState.ACTIVE;
import static com.squatchin.protocol.game.GameState.CANCELLED;
import static com.squatchin.protocol.game.GameState.COMPLETED;
import static com.squatchin.protocol.game.GameState.COMPLETING;
import static com.squatchin.protocol.game.GameState.DRAFT;
import static com.squatchin.protocol.game.GameState.LOBBY;
import static com.squatchin.protocol.game.GameState.PAUSED;
import static com.squatchin.protocol.game.GameState.STARTING;
import static com.squatchin.protocol.game.GameState.TERMINATED;

import com.google.common.collect.ImmutableSet;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.json.Json;
import java.util.Set;

/** The state machine: each way that a game's state can change, from which states and to which. */
public enum Transition {
    OPEN(Set.of(DRAFT), LOBBY),
    CANCEL(Set.of(DRAFT, LOBBY, STARTING), CANCELLED),
    START(Set.of(LOBBY), STARTING),
    ABANDON_START(Set.of(STARTING), LOBBY),
    ACTIVATE(Set.of(STARTING), ACTIVE),
    PAUSE(Set.of(ACTIVE), PAUSED),
    RESUME(Set.of(PAUSED), ACTIVE),
    FINISH(Set.of(ACTIVE, PAUSED), COMPLETING),
    COMPLETE(Set.of(COMPLETING), COMPLETED),
    TERMINATE(Set.of(STARTING, ACTIVE, PAUSED, COMPLETING), TERMINATED);

    private final ImmutableSet<GameState> from;
    private final GameState to;

    Transition(Set<GameState> from, GameState to) {
        this.from = ImmutableSet.copyOf(from);
        this.to = to;
    }

    public boolean appliesTo(Game game) {
        return from.contains(game.state());
    }

    /** The state that the game would be in; refuses a game that cannot go this way. */
    public GameState of(Game game) {
        game.require(appliesTo(game), Json.name(this) + " it");
        return to;
    }
}
