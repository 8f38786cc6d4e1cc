--liquibase formatted sql

--changeset squatchin:operations
-- Metrics read the last few minutes through these.
CREATE INDEX game_started ON game (started_at) WHERE started_at IS NOT NULL;
CREATE INDEX game_ended ON game (ended_at) WHERE ended_at IS NOT NULL;
-- The sweep pages through unfinished games by id.
CREATE INDEX game_to_sweep ON game (id) WHERE ended_at IS NULL;
-- A retired key is published for as long as the last green light that it signed.
CREATE INDEX green_light_key ON green_light (signing_key_id, expires_at);
