--liquibase formatted sql

--changeset squatchin:venues
CREATE TABLE venue (
    id           uuid PRIMARY KEY,
    name         text NOT NULL,
    safety_rules text NOT NULL,
    created_at   timestamptz NOT NULL
);

CREATE TABLE venue_operator (
    player_id uuid NOT NULL REFERENCES player,
    venue_id  uuid NOT NULL REFERENCES venue,
    PRIMARY KEY (player_id, venue_id)
);
CREATE INDEX venue_operator_venue ON venue_operator (venue_id);

CREATE TABLE zone (
    id       uuid PRIMARY KEY,
    venue_id uuid NOT NULL REFERENCES venue
);
