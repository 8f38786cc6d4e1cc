package com.squatchin.activities;

import static java.util.Objects.requireNonNullElse;

import com.squatchin.core.Core;
import com.squatchin.core.moderation.OrderType;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.json.Json;
import com.squatchin.workflows.game.GameActivities;
import com.squatchin.workflows.game.SignalledOrder;
import com.squatchin.workflows.game.Standing;
import java.util.UUID;

/** A game's activities, each one call into {@code core}. */
public final class CoreGameActivities implements GameActivities {
    private final Core core;

    public CoreGameActivities(Core core) {
        this.core = core;
    }

    @Override
    public Standing assignRoles(UUID game, int attempt) {
        return Standings.of(core.starting.assignRoles(new GameId(game), attempt));
    }

    @Override
    public Standing signPackages(UUID game, int attempt) {
        return Standings.of(core.starting.signPackages(new GameId(game), attempt));
    }

    @Override
    public Standing activateGame(UUID game, int attempt) {
        return Standings.of(core.starting.activate(new GameId(game), attempt));
    }

    @Override
    public Standing abandonStart(UUID game, int attempt) {
        return Standings.of(core.starting.abandon(new GameId(game), attempt));
    }

    @Override
    public Standing enforceDeadline(UUID game) {
        return Standings.of(core.deadlines.enforce(new GameId(game)));
    }

    @Override
    public Standing collectResults(UUID game) {
        return enforceDeadline(game);
    }

    @Override
    public SignalledOrder.Outcome applyOrder(UUID game, SignalledOrder order) {
        GameId id = new GameId(game);
        String refusal = null;
        try {
            core.signalledOrders.obey(
                    id,
                    OrderType.valueOf(order.type().name()),
                    Json.bytes(requireNonNullElse(order.payload(), "")),
                    order.actionId());
        } catch (Refusal refused) {
            if (refused.code() == ErrorCode.UNAVAILABLE) {
                throw refused;
            }
            refusal = refused.code() + ": " + refused.getMessage();
        }
        return new SignalledOrder.Outcome(Standings.of(core.games.get(id)), refusal);
    }

    @Override
    public Standing deliverDirective(UUID game) {
        return Standings.of(core.directives.deliver(new GameId(game)));
    }

    @Override
    public void recordReach(UUID game) {
        core.directives.recordReach(new GameId(game));
    }
}
