--liquibase formatted sql

--changeset squatchin:games
-- Joins and results update only unindexed counters; the spare room keeps those updates on the page.
CREATE TABLE game (
    id                    uuid PRIMARY KEY,
    green_light_id        uuid NOT NULL REFERENCES green_light,
    green_light_ends_at   timestamptz NOT NULL,
    venue_id              uuid NOT NULL REFERENCES venue,
    zone_id               uuid NOT NULL REFERENCES zone,
    creator_id            uuid NOT NULL REFERENCES player,
    creator_member_id     uuid,
    name                  text NOT NULL,
    visibility            text NOT NULL CHECK (visibility IN ('private', 'public')),
    template              text NOT NULL,
    max_players           integer NOT NULL CHECK (max_players BETWEEN 4 AND 200),
    round_count           integer NOT NULL CHECK (round_count BETWEEN 1 AND 20),
    round_seconds         integer NOT NULL CHECK (round_seconds BETWEEN 1 AND 1800),
    lead_seconds          integer NOT NULL CHECK (lead_seconds >= 0),
    result_window_seconds integer NOT NULL CHECK (result_window_seconds >= 5),
    start_mode            text NOT NULL CHECK (start_mode IN ('creator_start', 'scheduled', 'when_full')),
    scheduled_start_at    timestamptz CHECK ((scheduled_start_at IS NOT NULL) = (start_mode = 'scheduled')),
    state                 text NOT NULL CHECK (state IN ('draft', 'lobby', 'starting', 'active', 'paused',
                                                         'completing', 'completed', 'cancelled', 'terminated')),
    state_since           timestamptz NOT NULL,
    version               integer NOT NULL DEFAULT 1,
    join_code_hash        bytea NOT NULL,
    sealed_join_code      bytea NOT NULL,
    -- Members in the lobby, then players dealt in and not removed.
    member_count          integer NOT NULL DEFAULT 0 CHECK (member_count BETWEEN 0 AND max_players),
    reported_count        integer NOT NULL DEFAULT 0,
    finished_count        integer NOT NULL DEFAULT 0,
    start_attempt         integer NOT NULL DEFAULT 0,
    auto_start_fired      boolean NOT NULL DEFAULT false,
    start_failure         text,
    signing_key_id        text REFERENCES signing_key,
    sealed_seed           bytea,
    squatch_count         integer,
    signed_at             timestamptz,
    paused_at             timestamptz CHECK ((paused_at IS NOT NULL) = (state = 'paused')),
    paused_seconds        integer NOT NULL DEFAULT 0,
    last_announcement     text,
    removed               integer[] NOT NULL DEFAULT '{}',
    directive_sequence    integer NOT NULL DEFAULT 0,
    created_at            timestamptz NOT NULL,
    opened_at             timestamptz,
    started_at            timestamptz,
    ended_at              timestamptz CHECK ((ended_at IS NOT NULL) = (state IN ('completed', 'cancelled', 'terminated')))
) WITH (fillfactor = 70);
CREATE INDEX game_join_code ON game (join_code_hash);
CREATE UNIQUE INDEX game_open_join_code ON game (join_code_hash) WHERE state IN ('draft', 'lobby', 'starting');
CREATE INDEX game_joinable ON game (created_at DESC, id) WHERE state = 'lobby' AND visibility = 'public';
CREATE INDEX game_unfinished ON game (green_light_id) WHERE ended_at IS NULL;
CREATE INDEX game_creator ON game (creator_id);
CREATE INDEX game_venue ON game (venue_id, created_at DESC, id);
CREATE INDEX game_age ON game (created_at DESC, id);

-- Roles are in no table: they follow from the game's sealed seed.
CREATE TABLE member (
    game_id                 uuid NOT NULL REFERENCES game,
    id                      uuid NOT NULL,
    player_id               uuid NOT NULL REFERENCES player,
    status                  text NOT NULL CHECK (status IN ('seated', 'left', 'spectator', 'removed')),
    member_key              text,
    -- The place in the packages' roster; null unless dealt in.
    position                integer,
    joined_at               timestamptz NOT NULL,
    downloaded              boolean NOT NULL DEFAULT false,
    package_verified        boolean NOT NULL DEFAULT false,
    last_seen_at            timestamptz,
    last_directive_sequence integer NOT NULL DEFAULT 0,
    reported                boolean NOT NULL DEFAULT false,
    finished                boolean NOT NULL DEFAULT false,
    removed_at              timestamptz CHECK ((removed_at IS NOT NULL) = (status = 'removed')),
    boot_acknowledged_at    timestamptz,
    PRIMARY KEY (game_id, id),
    UNIQUE (player_id, game_id)
) WITH (fillfactor = 80);

CREATE TABLE game_moderator (
    game_id   uuid NOT NULL REFERENCES game,
    player_id uuid NOT NULL REFERENCES player,
    PRIMARY KEY (player_id, game_id)
);
CREATE INDEX game_moderator_game ON game_moderator (game_id);

-- The permanent timeline, and the outbox from which the relay signals workflows.
CREATE TABLE game_event (
    game_id   uuid NOT NULL REFERENCES game,
    id        bigint GENERATED ALWAYS AS IDENTITY,
    at        timestamptz NOT NULL,
    type      text NOT NULL,
    channel   text NOT NULL,
    actor_id  uuid,
    member_id uuid,
    action_id uuid,
    detail    text,
    unsent    boolean NOT NULL DEFAULT false,
    PRIMARY KEY (game_id, id)
);
CREATE INDEX game_event_unsent ON game_event (id) WHERE unsent;

CREATE TABLE package (
    game_id    uuid NOT NULL,
    member_id  uuid NOT NULL,
    sealed_jws bytea NOT NULL,
    PRIMARY KEY (game_id, member_id),
    FOREIGN KEY (game_id, member_id) REFERENCES member
);
-- Ciphertext does not compress, so do not try.
ALTER TABLE package ALTER sealed_jws SET STORAGE EXTERNAL;
ALTER TABLE package SET (toast_tuple_target = 8160);

CREATE TABLE result (
    game_id                      uuid NOT NULL,
    member_id                    uuid NOT NULL,
    final_state                  text NOT NULL CHECK (final_state IN ('survived', 'eliminated', 'withdrew')),
    rounds_completed             integer NOT NULL CHECK (rounds_completed >= 0),
    correct_guesses              integer NOT NULL CHECK (correct_guesses >= 0),
    incorrect_guesses            integer NOT NULL CHECK (incorrect_guesses >= 0),
    local_event_ledger_root_hash text NOT NULL,
    role_receipt_hashes          text[] NOT NULL,
    submitted_at                 timestamptz NOT NULL,
    received_at                  timestamptz NOT NULL,
    late                         boolean NOT NULL,
    after_removal                boolean NOT NULL,
    PRIMARY KEY (game_id, member_id),
    FOREIGN KEY (game_id, member_id) REFERENCES member
) WITH (toast_tuple_target = 8160);
ALTER TABLE result ALTER role_receipt_hashes SET STORAGE EXTERNAL;

CREATE TABLE flag (
    game_id   uuid NOT NULL,
    member_id uuid NOT NULL,
    kind      text NOT NULL,
    raised_at timestamptz NOT NULL,
    PRIMARY KEY (game_id, member_id, kind),
    FOREIGN KEY (game_id, member_id) REFERENCES member
);

CREATE TABLE moderation_action (
    id           uuid PRIMARY KEY,
    game_id      uuid NOT NULL REFERENCES game,
    type         text NOT NULL CHECK (type IN ('pause', 'resume', 'announce', 'member_removed', 'terminate', 'finish')),
    moderator_id uuid REFERENCES player,
    channel      text NOT NULL,
    reason_code  text,
    note         text,
    message      text,
    member_ids   uuid[] NOT NULL,
    by_player    boolean NOT NULL,
    at           timestamptz NOT NULL,
    -- Both are null for an action before the start.
    sequence     integer CHECK (sequence >= 1),
    directive    text CHECK ((directive IS NULL) = (sequence IS NULL)),
    UNIQUE (game_id, sequence)
);

CREATE TABLE boot_directive (
    game_id   uuid NOT NULL,
    member_id uuid NOT NULL,
    id        uuid NOT NULL,
    sequence  integer NOT NULL,
    directive text NOT NULL,
    PRIMARY KEY (game_id, member_id),
    FOREIGN KEY (game_id, member_id) REFERENCES member
);
