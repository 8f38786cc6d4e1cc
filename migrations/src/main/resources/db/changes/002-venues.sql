--liquibase formatted sql

--changeset squatchin:venues
CREATE TABLE venue (
    id           uuid PRIMARY KEY,
    name         text NOT NULL,
    safety_rules text NOT NULL,
    created_at   timestamptz NOT NULL
);
CREATE INDEX venue_name ON venue (name, id);

CREATE TABLE venue_operator (
    player_id uuid NOT NULL REFERENCES player,
    venue_id  uuid NOT NULL REFERENCES venue,
    PRIMARY KEY (player_id, venue_id)
);
CREATE INDEX venue_operator_venue ON venue_operator (venue_id);

-- The layout (boundary, nodes and what was skipped) is written once and read whole.
CREATE TABLE zone (
    id           uuid PRIMARY KEY,
    venue_id     uuid NOT NULL REFERENCES venue,
    name         text NOT NULL,
    status       text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'approved', 'rejected')),
    layout       jsonb NOT NULL,
    node_count   integer NOT NULL GENERATED ALWAYS AS (jsonb_array_length(layout -> 'nodes')) STORED
                 CHECK (node_count BETWEEN 2 AND 2000),
    submitted_by uuid NOT NULL REFERENCES player,
    created_at   timestamptz NOT NULL
);
CREATE INDEX zone_venue ON zone (venue_id, created_at DESC, id);

-- One printed sign, shared by every zone of the venue that has a node of this name at this position.
CREATE TABLE sign (
    node_id     uuid PRIMARY KEY,
    venue_id    uuid NOT NULL REFERENCES venue,
    name        text NOT NULL,
    latitude    double precision NOT NULL,
    longitude   double precision NOT NULL,
    sealed_code bytea NOT NULL,
    UNIQUE (venue_id, name, latitude, longitude)
);

-- Written before its zone, whose layout needs the node ids.
CREATE TABLE zone_sign (
    zone_id uuid NOT NULL REFERENCES zone DEFERRABLE INITIALLY DEFERRED,
    node_id uuid NOT NULL REFERENCES sign,
    PRIMARY KEY (zone_id, node_id)
);
CREATE INDEX zone_sign_node ON zone_sign (node_id);
