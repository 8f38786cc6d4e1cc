package com.squatchin.core.results;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMultiset;
import com.squatchin.core.audit.Actor;
import com.squatchin.core.db.Database;
import com.squatchin.core.db.Topic;
import com.squatchin.core.game.Access;
import com.squatchin.core.game.Event;
import com.squatchin.core.game.Game;
import com.squatchin.core.game.Games;
import com.squatchin.core.game.Permission;
import com.squatchin.core.game.Rights;
import com.squatchin.core.game.Tally;
import com.squatchin.core.game.Transition;
import com.squatchin.core.identity.Account;
import com.squatchin.core.input.Input;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.result.ResultReceipt;
import com.squatchin.protocol.result.ResultReport;
import com.squatchin.protocol.result.Summary;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.mapper.Nested;

/** Stores each member's result as reported. A first result costs one statement. */
public final class Results {
    private static final Duration TAKEN_AFTER_END = Duration.ofDays(7);
    private static final int MAX_HASH_LENGTH = 256;

    private final Database db;
    private final Games games;
    private final Access access;
    private final Flags flags;

    public record Outcome(ResultReceipt receipt, boolean isNew) {}

    public record Counted(
            MemberId memberId, GameState state, @Nested Tally tally) {}

    public record Stored(
            @Nested Summary.Outcome outcome,
            String localEventLedgerRootHash,
            List<String> roleReceiptHashes,
            boolean late) {
        boolean isSameAs(ResultReport report) {
            return outcome.equals(new Summary.Outcome(
                            report.finalState(),
                            report.roundsCompleted(),
                            report.correctGuesses(),
                            report.incorrectGuesses()))
                    && localEventLedgerRootHash.equals(report.localEventLedgerRootHash())
                    && ImmutableMultiset.copyOf(roleReceiptHashes)
                            .equals(ImmutableMultiset.copyOf(report.roleReceiptHashes()));
        }
    }

    public Results(Database db, Games games, Access access, Flags flags) {
        this.db = db;
        this.games = games;
        this.access = access;
        this.flags = flags;
    }

    public Outcome submit(Account player, GameId id, ResultReport report) {
        check(report);
        Optional<Counted> first = report.gameId() == null || id.equals(report.gameId())
                ? insert(player.id(), id, report)
                : Optional.empty();
        if (first.isEmpty()) {
            return repeatOrRefuse(access.read(player, id, Permission.CHECK_IN), report);
        }
        Counted counted = first.get();
        boolean late = counted.state().hasEnded();
        if (late) {
            flags.review(id);
        }
        db.publishSoon(Topic.ROSTER, id);
        endPhaseIfDone(id, counted.state(), counted.tally());
        return new Outcome(new ResultReceipt(counted.memberId(), late, games.now()), true);
    }

    private static void check(ResultReport report) {
        Input.between("rounds_completed", report.roundsCompleted(), 0, 1_000_000);
        Input.between("correct_guesses", report.correctGuesses(), 0, 1_000_000);
        Input.between("incorrect_guesses", report.incorrectGuesses(), 0, 1_000_000);
        Input.opaque("local_event_ledger_root_hash", report.localEventLedgerRootHash(), MAX_HASH_LENGTH);
        Input.atMost("role_receipt_hashes", report.roleReceiptHashes(), 4_000)
                .forEach(hash -> Input.opaque("role_receipt_hashes", hash, MAX_HASH_LENGTH));
    }

    private Optional<Counted> insert(PlayerId player, GameId id, ResultReport report) {
        Instant now = games.now();
        return db.sql("""
                WITH open AS (
                    SELECT id, round_count, ended_at IS NOT NULL AS late FROM game
                    WHERE id = :game AND started_at IS NOT NULL AND (ended_at IS NULL OR ended_at > :cutoff) FOR NO KEY UPDATE),
                reporter AS (
                    UPDATE member SET reported = true, finished = :rounds >= round_count, last_seen_at = :now,
                        status = CASE WHEN status = 'seated' AND :state <> 'survived' AND NOT late THEN 'spectator' ELSE status END
                    FROM open
                    WHERE player_id = :player AND game_id = open.id AND position IS NOT NULL AND NOT reported
                        AND member.id = coalesce(:member, member.id)
                    RETURNING member.id, status <> 'removed' AS counts, finished, late),
                stored AS (
                    INSERT INTO result (game_id, member_id, final_state, rounds_completed, correct_guesses, incorrect_guesses,
                        local_event_ledger_root_hash, role_receipt_hashes, submitted_at, received_at, late, after_removal)
                    SELECT :game, id, :state, :rounds, :correct, :incorrect, :root, :receipts, :submitted, :now, late, NOT counts
                    FROM reporter)
                UPDATE game SET reported_count = reported_count + counts::int, finished_count = finished_count + (counts AND finished)::int
                FROM reporter WHERE game.id = :game
                RETURNING reporter.id AS member_id, state, member_count, reported_count, finished_count
                """)
                .with("game", id)
                .with("player", player)
                .with("member", report.gameMemberId())
                .with("state", report.finalState())
                .with("rounds", report.roundsCompleted())
                .with("correct", report.correctGuesses())
                .with("incorrect", report.incorrectGuesses())
                .with("root", report.localEventLedgerRootHash())
                .with("receipts", report.roleReceiptHashes())
                .with("submitted", report.submittedAt())
                .with("now", now)
                .with("cutoff", now.minus(TAKEN_AFTER_END))
                .findSharingCommit(Counted.class);
    }

    private Outcome repeatOrRefuse(Rights rights, ResultReport report) {
        Game game = rights.game();
        MemberId member = rights.member();
        if (!requireNonNullElse(report.gameId(), game.id()).equals(game.id())
                || !requireNonNullElse(report.gameMemberId(), member).equals(member)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "game_id and game_member_id must name this game and you.");
        }
        Stored stored = db.sql("SELECT * FROM result WHERE game_id = ? AND member_id = ?", game.id(), member)
                .find(Stored.class)
                .orElseThrow(() -> notTaken(game));
        if (!stored.isSameAs(report)) {
            db.afterTransaction(() -> flags.raiseConflict(game.id(), member));
            throw new Refusal(
                    ErrorCode.RESULT_CONFLICT, "You have reported a different result already, and that one stands.");
        }
        // The first attempt may have died between storing the result and acting on it.
        endPhaseIfDone(game.id(), game.state(), game.tally());
        return new Outcome(new ResultReceipt(member, stored.late(), games.now()), false);
    }

    private Refusal notTaken(Game game) {
        game.require(game.startedAt() != null, "report a result");
        return game.endedAt() != null && !games.now().isBefore(game.endedAt().plus(TAKEN_AFTER_END))
                ? new Refusal(ErrorCode.RESULTS_CLOSED, "Results are taken until 7 days after a game ends.")
                : new Refusal(ErrorCode.MEMBER_REMOVED, "You were not dealt into this game.");
    }

    private void endPhaseIfDone(GameId id, GameState state, Tally tally) {
        if (!tally.ends(state)) {
            return;
        }
        db.useTransaction(() -> {
            Game game = games.lock(id);
            if (game.tally().ends(game.state()) && Transition.FINISH.appliesTo(game)) {
                games.move(game, Transition.FINISH, Actor.SYSTEM, "results_in");
            } else if (game.tally().ends(game.state())) {
                games.touch(game, Event.of("all_reported", Actor.SYSTEM));
            }
        });
    }
}
