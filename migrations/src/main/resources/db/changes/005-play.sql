--liquibase formatted sql

--changeset squatchin:play
-- No column can hold a position. There is no foreign key, since checking one would double the cost of each row.
CREATE TABLE telemetry_event (
    member_id        uuid NOT NULL,
    event_id         uuid NOT NULL,
    game_id          uuid NOT NULL,
    occurred_at      timestamptz NOT NULL,
    received_at      timestamptz NOT NULL,
    round            smallint,
    battery_percent  smallint,
    bluetooth_on     boolean,
    location_allowed boolean,
    type             text NOT NULL,
    app_version      text,
    PRIMARY KEY (member_id, event_id)
);
CREATE INDEX telemetry_event_age ON telemetry_event USING brin (received_at) WITH (autosummarize = on);

-- Sealed, because a crash report can quote the phone's role or route.
CREATE TABLE client_error (
    player_id     uuid NOT NULL REFERENCES player,
    error_id      uuid NOT NULL,
    received_at   timestamptz NOT NULL,
    sealed_report bytea NOT NULL,
    PRIMARY KEY (player_id, error_id)
);
CREATE INDEX client_error_age ON client_error (received_at);

CREATE TABLE player_report (
    id          uuid PRIMARY KEY,
    game_id     uuid NOT NULL,
    reporter_id uuid NOT NULL,
    member_id   uuid NOT NULL CHECK (member_id <> reporter_id),
    reason_code text NOT NULL,
    note        text,
    at          timestamptz NOT NULL,
    UNIQUE (game_id, member_id, reporter_id, reason_code),
    FOREIGN KEY (game_id, reporter_id) REFERENCES member,
    FOREIGN KEY (game_id, member_id) REFERENCES member
);

CREATE TABLE live_ticket (
    secret_hash bytea PRIMARY KEY,
    session_id  uuid NOT NULL REFERENCES session ON DELETE CASCADE,
    player_id   uuid NOT NULL,
    game_id     uuid NOT NULL,
    member_id   uuid,
    view        text NOT NULL CHECK (view IN ('member', 'spectator', 'moderator')),
    expires_at  timestamptz NOT NULL
);
CREATE INDEX live_ticket_session ON live_ticket (session_id);
