--liquibase formatted sql

--changeset squatchin:green-lights
CREATE TABLE green_light (
    id                uuid PRIMARY KEY,
    venue_id          uuid NOT NULL REFERENCES venue,
    zone_id           uuid NOT NULL REFERENCES zone,
    signing_key_id    text NOT NULL REFERENCES signing_key,
    entry_code_hash   bytea NOT NULL UNIQUE,
    sealed_entry_code bytea NOT NULL,
    issued_at         timestamptz NOT NULL,
    valid_from        timestamptz NOT NULL,
    expires_at        timestamptz NOT NULL CHECK (expires_at > valid_from),
    max_players       integer NOT NULL CHECK (max_players >= 4),
    max_rounds        integer NOT NULL CHECK (max_rounds BETWEEN 1 AND 20),
    allowed_templates text[] NOT NULL,
    require_photo     boolean NOT NULL,
    require_presence  boolean NOT NULL,
    revoked_at        timestamptz
);
CREATE INDEX green_light_venue ON green_light (venue_id, issued_at DESC);

CREATE TABLE creation_grant (
    secret_hash    bytea PRIMARY KEY,
    green_light_id uuid NOT NULL REFERENCES green_light,
    player_id      uuid NOT NULL REFERENCES player,
    template       text NOT NULL,
    expires_at     timestamptz NOT NULL,
    consumed       boolean NOT NULL DEFAULT false
);
CREATE INDEX creation_grant_player ON creation_grant (player_id);
CREATE INDEX creation_grant_age ON creation_grant (expires_at);
