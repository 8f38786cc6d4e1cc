--liquibase formatted sql

--changeset squatchin:look-ups
CREATE INDEX game_state ON game (state, created_at DESC, id);
CREATE INDEX game_played ON game (venue_id, ended_at) WHERE ended_at IS NOT NULL AND started_at IS NOT NULL;
CREATE INDEX zone_pending ON zone (created_at, id) WHERE status = 'pending';

-- Ended games, summed by venue and UTC day. A row is shown once five different people have played in its games.
CREATE TABLE daily_statistic (
    day              date NOT NULL,
    venue_id         uuid NOT NULL REFERENCES venue,
    completed_games  integer NOT NULL,
    terminated_games integer NOT NULL,
    cancelled_games  integer NOT NULL,
    players          integer NOT NULL,
    play_seconds     bigint NOT NULL,
    shown            boolean NOT NULL DEFAULT false,
    PRIMARY KEY (day, venue_id)
);

--changeset squatchin:count-ended-games splitStatements:false
-- A trigger, so that a game is counted exactly once whichever way it ends.
CREATE FUNCTION count_ended_game() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    midnight timestamptz := date_trunc('day', NEW.ended_at, 'UTC');
    ended_on date := (NEW.ended_at AT TIME ZONE 'UTC')::date;
BEGIN
    INSERT INTO daily_statistic AS so_far
    VALUES (ended_on, NEW.venue_id,
            (NEW.state = 'completed')::integer, (NEW.state = 'terminated')::integer, (NEW.state = 'cancelled')::integer,
            (SELECT count(position) FROM member WHERE game_id = NEW.id),
            greatest(0, extract(epoch FROM NEW.ended_at - NEW.started_at) - NEW.paused_seconds))
    ON CONFLICT (day, venue_id) DO UPDATE SET
        completed_games = so_far.completed_games + excluded.completed_games,
        terminated_games = so_far.terminated_games + excluded.terminated_games,
        cancelled_games = so_far.cancelled_games + excluded.cancelled_games,
        players = so_far.players + excluded.players,
        play_seconds = so_far.play_seconds + excluded.play_seconds;
    UPDATE daily_statistic
    SET shown = (SELECT count(DISTINCT player_id) >= 5 FROM game JOIN member ON game_id = game.id
                 WHERE game.venue_id = NEW.venue_id AND started_at IS NOT NULL AND position IS NOT NULL
                   AND ended_at >= midnight AND ended_at < midnight + interval '24 hours')
    WHERE day = ended_on AND venue_id = NEW.venue_id AND NOT shown;
    RETURN NULL;
END $$;
CREATE TRIGGER game_ended AFTER UPDATE OF ended_at ON game FOR EACH ROW
    WHEN (OLD.ended_at IS NULL AND NEW.ended_at IS NOT NULL) EXECUTE FUNCTION count_ended_game();

--changeset squatchin:reviews
-- The id is new with each upload, so a decision applies only to the photo that its reviewer saw.
CREATE TABLE photo (
    id          uuid PRIMARY KEY,
    player_id   uuid NOT NULL UNIQUE REFERENCES player,
    uploaded_at timestamptz NOT NULL,
    sealed_jpeg bytea NOT NULL
);
ALTER TABLE photo ALTER sealed_jpeg SET STORAGE EXTERNAL;
CREATE INDEX photo_age ON photo (uploaded_at, id);

CREATE TABLE presence_evidence (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id       uuid NOT NULL REFERENCES player,
    green_light_id  uuid NOT NULL,
    checked_at      timestamptz NOT NULL,
    accepted        boolean NOT NULL,
    sealed_location bytea NOT NULL
);
CREATE INDEX presence_evidence_player ON presence_evidence (player_id, accepted, id);
CREATE INDEX presence_evidence_age ON presence_evidence (checked_at);

CREATE TABLE trust_review (
    id           uuid PRIMARY KEY,
    player_id    uuid NOT NULL REFERENCES player,
    reviewer_id  uuid NOT NULL REFERENCES player CHECK (reviewer_id <> player_id),
    decision     text NOT NULL CHECK (decision IN ('dismissed', 'upheld')),
    note         text,
    signal_count integer NOT NULL,
    decided_at   timestamptz NOT NULL
);
CREATE INDEX trust_review_player ON trust_review (player_id, decided_at);

ALTER TABLE flag ADD reviewed boolean NOT NULL DEFAULT false;
ALTER TABLE player_report ADD reviewed boolean NOT NULL DEFAULT false;
CREATE INDEX flag_open ON flag (raised_at) WHERE NOT reviewed;
CREATE INDEX player_report_open ON player_report (at) WHERE NOT reviewed;

--changeset squatchin:player-administration
ALTER TABLE player ADD ban_reason text,
                   ADD erased boolean NOT NULL DEFAULT false CHECK (NOT erased OR deleted_at IS NOT NULL);
-- The one index here that a new guest pays for. It serves both the search by name and the order of every list.
CREATE INDEX player_name ON player ((lower(display_name) COLLATE "C"), id);
CREATE INDEX player_email ON player (email_key text_pattern_ops) WHERE email_key IS NOT NULL;
CREATE INDEX player_shut ON player ((lower(display_name) COLLATE "C"), id)
    WHERE NOT erased AND (banned_at IS NOT NULL OR deleted_at IS NOT NULL);

-- Erasures that have not finished. due_at is when a workflow is next started for one, unless it has one running.
CREATE TABLE erasure (
    player_id uuid PRIMARY KEY REFERENCES player,
    due_at    timestamptz NOT NULL
);
CREATE INDEX moderation_action_note ON moderation_action (moderator_id) WHERE note IS NOT NULL;
