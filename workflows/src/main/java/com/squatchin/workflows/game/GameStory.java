package com.squatchin.workflows.game;

import io.temporal.failure.ActivityFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's story, a method for each phase. PostgreSQL holds the facts; this owns the time. */
public final class GameStory implements GameWorkflow {
    private final Noticeboard game;
    private final Courier courier;
    private final Orders orders;

    @WorkflowInit
    public GameStory(Standing standing, List<SignalledOrder> waiting) {
        game = new Noticeboard(standing);
        courier = new Courier(game);
        orders = new Orders(game, waiting);
    }

    @Override
    public Standing.Phase run(Standing standing, List<SignalledOrder> waiting) {
        Async.procedure(orders::obeyInTurn);
        Async.procedure(courier::deliverEach);
        while (!game.standing().hasEnded()) {
            switch (game.standing().gameState()) {
                case DRAFT -> draft();
                case LOBBY -> lobby();
                case STARTING -> starting();
                case ACTIVE, PAUSED -> playing();
                default -> completing();
            }
            continueAsNewIfLong();
        }
        Workflow.await(() -> orders.areDone() && courier.isDone());
        return game.standing().gameState();
    }

    /** A host opens the lobby, or the green light runs out. */
    private void draft() {
        if (game.reachesDeadline()) {
            game.take(() -> Steps.surely("Cancel the draft").enforceDeadline(game.id()));
        }
    }

    /** Players come and go until the game starts or the lobby closes. */
    private void lobby() {
        if (game.reachesDeadline()) {
            game.take(() -> Steps.surely("Start or close the lobby").enforceDeadline(game.id()));
        }
    }

    /** Everyone gets a role and a package, or the game goes back to the lobby. */
    private void starting() {
        int attempt = game.standing().startAttempt();
        int players = game.standing().players();
        try {
            game.take(() -> Steps.tryTo("Deal " + players + " roles").assignRoles(game.id(), attempt));
            while (game.isStarting(attempt)) {
                game.take(() -> Steps.tryTo("Sign " + players + " packages").signPackages(game.id(), attempt));
                game.take(() -> Steps.tryTo("Let phones download").activateGame(game.id(), attempt));
            }
        } catch (ActivityFailure failure) {
            game.take(() -> Steps.surely("Go back to the lobby").abandonStart(game.id(), attempt));
        }
    }

    /** The phones play by themselves. A pause stops the clock, up to a limit. */
    private void playing() {
        if (game.reachesDeadline()) {
            game.take(() -> Steps.surely("End play").enforceDeadline(game.id()));
        }
    }

    /** Results come in until all have, or the window closes. */
    private void completing() {
        if (game.reachesDeadline()) {
            game.take(() -> Steps.surely("Collect results of " + game.standing().players() + " players")
                    .collectResults(game.id()));
        }
    }

    private void continueAsNewIfLong() {
        if (Noticeboard.historyIsLong() && !game.standing().hasEnded()) {
            List<SignalledOrder> waiting = orders.handOver();
            Workflow.continueAsNew(game.standing(), waiting);
        }
    }

    @Override
    public void gameChanged(Standing standing) {
        game.post(standing);
    }

    @Override
    public void lookAgain() {
        courier.expectDirective();
    }

    @Override
    public void pause(@Nullable Object order) {
        receive(SignalledOrder.Type.PAUSE, order);
    }

    @Override
    public void resume(@Nullable Object order) {
        receive(SignalledOrder.Type.RESUME, order);
    }

    @Override
    public void announce(@Nullable Object order) {
        receive(SignalledOrder.Type.ANNOUNCE, order);
    }

    @Override
    public void removeMembers(@Nullable Object order) {
        receive(SignalledOrder.Type.REMOVE_MEMBERS, order);
    }

    @Override
    public void terminate(@Nullable Object order) {
        receive(SignalledOrder.Type.TERMINATE, order);
    }

    /** An order relayed from REST has been carried out already, and carries the id of that action. */
    private void receive(SignalledOrder.Type type, @Nullable Object order) {
        if (order instanceof Map<?, ?> fields
                && fields.containsKey("action_id")
                && !fields.containsKey("moderator_id")) {
            courier.expectDirective();
        } else {
            orders.add(type, order);
        }
    }

    @Override
    public Status status() {
        return orders.status();
    }
}
