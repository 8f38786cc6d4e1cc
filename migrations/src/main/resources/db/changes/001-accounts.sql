--liquibase formatted sql

--changeset squatchin:accounts
CREATE TABLE player (
    id                uuid PRIMARY KEY,
    display_name      text NOT NULL,
    username          text,
    username_key      text,
    email             text,
    email_verified    boolean NOT NULL DEFAULT false,
    password_hash     text,
    guest_secret_hash bytea,
    roles             text[] NOT NULL DEFAULT '{}' CHECK (roles <@ '{administrator,moderator}'),
    traits            jsonb NOT NULL DEFAULT '{}',
    device            jsonb,
    photo_status      text NOT NULL DEFAULT 'none' CHECK (photo_status IN ('none', 'pending', 'approved', 'rejected')),
    created_at        timestamptz NOT NULL,
    last_seen_at      timestamptz,
    banned_at         timestamptz,
    deleted_at        timestamptz
);
-- Partial, so that a new guest pays for none of them.
CREATE UNIQUE INDEX player_username ON player (username_key text_pattern_ops) WHERE username_key IS NOT NULL;
CREATE INDEX player_administrator ON player (id) WHERE 'administrator' = ANY (roles);

-- Holds no token: tokens are derived from id and nonce with the master key.
CREATE TABLE session (
    id           uuid PRIMARY KEY,
    player_id    uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    nonce        bigint NOT NULL,
    created_at   timestamptz NOT NULL,
    last_used_at timestamptz NOT NULL
);
CREATE INDEX session_player ON session (player_id);

CREATE TABLE idempotent_reply (
    player_id    uuid NOT NULL,
    key_hash     bytea NOT NULL,
    request_hash bytea NOT NULL,
    status       integer NOT NULL,
    sealed_body  bytea NOT NULL,
    created_at   timestamptz NOT NULL,
    PRIMARY KEY (player_id, key_hash)
);
CREATE INDEX idempotent_reply_age ON idempotent_reply (created_at);

CREATE TABLE signing_key (
    id                 text PRIMARY KEY,
    sealed_private_key bytea NOT NULL,
    created_at         timestamptz NOT NULL,
    retired_at         timestamptz
);
CREATE UNIQUE INDEX signing_key_current ON signing_key ((true)) WHERE retired_at IS NULL;

CREATE TABLE audit_entry (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at         timestamptz NOT NULL,
    actor_id   uuid,
    channel    text NOT NULL,
    action     text NOT NULL,
    subject_id uuid NOT NULL,
    detail     text
);
CREATE INDEX audit_entry_actor ON audit_entry (actor_id, id);
CREATE INDEX audit_entry_subject ON audit_entry (subject_id, id);
