package com.squatchin.workflows.game;

import static java.util.Objects.requireNonNull;

import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The newest standing that the workflow has seen. News can come twice or out of order, so versions decide. */
final class Noticeboard {
    /** Keeps a clock that runs ahead of the service's from asking in a tight loop. */
    private static final Duration SECOND_LOOK = Duration.ofSeconds(1);

    private Standing standing;
    private Standing.@Nullable Deadline reached;

    Noticeboard(Standing standing) {
        this.standing = standing;
    }

    Standing standing() {
        return standing;
    }

    UUID id() {
        return standing.gameId();
    }

    boolean isStarting(int attempt) {
        return standing.gameState() == Standing.Phase.STARTING && standing.startAttempt() == attempt;
    }

    void post(@Nullable Standing news) {
        if (news != null && id().equals(news.gameId()) && news.version() >= standing.version()) {
            show(news);
        }
    }

    /**
     * Takes a step. Its answer outranks whatever was known before it, whatever the versions say: otherwise a database
     * restored from a backup would have the same step taken for ever.
     */
    Standing take(Supplier<Standing> step) {
        Standing before = standing;
        Standing answer = step.get();
        if (standing.equals(before)) {
            show(answer);
        } else {
            post(answer);
        }
        return answer;
    }

    private void show(Standing news) {
        boolean newState = news.gameState() != standing.gameState();
        standing = news;
        if (newState) {
            Workflow.upsertTypedSearchAttributes(
                    GameWorkflow.GAME_STATE.valueSet(news.gameState().name().toLowerCase(Locale.ROOT)));
        }
    }

    /** Waits for the game's deadline; false if the game moved on first. */
    boolean reachesDeadline() {
        Standing before = standing;
        Standing.Deadline deadline = requireNonNull(before.deadline());
        Duration left = Duration.ofMillis(deadline.at().toEpochMilli() - Workflow.currentTimeMillis());
        if (deadline.equals(reached) && left.compareTo(SECOND_LOOK) < 0) {
            left = SECOND_LOOK;
        }
        boolean timeUp = Steps.timeRunsOut(
                left,
                deadline.summary(),
                () -> standing.gameState() != before.gameState()
                        || !deadline.equals(standing.deadline())
                        || historyIsLong());
        reached = timeUp ? deadline : null;
        return timeUp;
    }

    static boolean historyIsLong() {
        return Workflow.getInfo().isContinueAsNewSuggested();
    }
}
