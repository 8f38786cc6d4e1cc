--liquibase formatted sql

--changeset squatchin:access
ALTER TABLE player ADD COLUMN external_id text, ADD COLUMN email_key text;
CREATE UNIQUE INDEX player_external_id ON player (external_id text_pattern_ops) WHERE external_id IS NOT NULL;
-- Anyone can type an address, so only a verified one is taken, and only as a login.
CREATE UNIQUE INDEX player_verified_email ON player (email_key) WHERE email_verified AND password_hash IS NOT NULL;

CREATE TABLE oidc_identity (
    issuer    text NOT NULL,
    subject   text NOT NULL,
    player_id uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    PRIMARY KEY (issuer, subject)
);
CREATE INDEX oidc_identity_player ON oidc_identity (player_id);

CREATE TABLE api_key (
    id         uuid PRIMARY KEY,
    kind       text NOT NULL CHECK (kind IN ('client', 'server', 'developer')),
    name       text NOT NULL,
    hash       bytea NOT NULL,
    created_at timestamptz NOT NULL
);

CREATE TABLE sign_in_ticket (
    hash       bytea PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    api_key_id uuid NOT NULL REFERENCES api_key ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
CREATE INDEX sign_in_ticket_player ON sign_in_ticket (player_id);
CREATE INDEX sign_in_ticket_key ON sign_in_ticket (api_key_id);
CREATE INDEX sign_in_ticket_expiry ON sign_in_ticket (expires_at);

-- A code holds only for the address that it was sent to.
CREATE TABLE mailed_code (
    hash       bytea PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    purpose    text NOT NULL CHECK (purpose IN ('verify_email', 'reset_password')),
    email_key  text NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX mailed_code_player ON mailed_code (player_id);
CREATE INDEX mailed_code_expiry ON mailed_code (expires_at);

-- Logins and network addresses are keyed hashes. player_id is null for a login that names nobody.
CREATE TABLE sign_in_failure (
    login_hash   bytea NOT NULL,
    address_hash bytea NOT NULL,
    player_id    uuid REFERENCES player ON DELETE CASCADE,
    failures     integer NOT NULL,
    expires_at   timestamptz NOT NULL,
    PRIMARY KEY (login_hash, address_hash)
);
CREATE INDEX sign_in_failure_player ON sign_in_failure (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX sign_in_failure_expiry ON sign_in_failure (expires_at);
