package com.squatchin.core.results;

import com.squatchin.core.db.Database;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import java.time.Clock;

/** Marks oddities for a person to review. A flag restricts nobody. */
public final class Flags {
    private final Database db;
    private final Clock clock;

    public Flags(Database db, Clock clock) {
        this.db = db;
        this.clock = clock;
    }

    /** Raises the flags that follow from what is stored; run as a game ends, and after each late result. */
    public void review(GameId game) {
        db.sql("""
                INSERT INTO flag (game_id, member_id, kind, raised_at)
                SELECT game_id, member_id, kind, :now
                FROM (
                    SELECT member.game_id, member.id AS member_id, downloaded, removed_at, round_count, started_at, rounds_completed,
                        submitted_at, received_at, after_removal,
                        count(result.member_id) OVER (PARTITION BY local_event_ledger_root_hash) AS sharing
                    FROM member
                    JOIN game ON game.id = member.game_id
                    LEFT JOIN result ON result.game_id = member.game_id AND result.member_id = member.id
                    WHERE member.game_id = :game AND position IS NOT NULL) dealt,
                LATERAL (VALUES
                    ('too_many_rounds', rounds_completed > round_count),
                    ('shared_ledger_root', sharing > 1),
                    ('result_after_removal', after_removal),
                    ('package_never_downloaded', NOT downloaded AND removed_at IS NULL),
                    ('clock_far_off', submitted_at NOT BETWEEN started_at - interval '10 minutes' AND received_at + interval '10 minutes')
                ) test (kind, raised)
                WHERE raised
                ON CONFLICT DO NOTHING
                """).with("game", game).with("now", clock.instant()).run();
    }

    void raiseConflict(GameId game, MemberId member) {
        db.sql(
                        "INSERT INTO flag (game_id, member_id, kind, raised_at) VALUES (?, ?, 'conflicting_result', ?) ON CONFLICT DO NOTHING",
                        game,
                        member,
                        clock.instant())
                .run();
    }
}
