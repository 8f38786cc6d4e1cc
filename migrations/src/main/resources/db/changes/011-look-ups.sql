--liquibase formatted sql

--changeset squatchin:expiry
-- A BRIN summary only widens, so once new events fill the pages that retention freed, every page looks as if it were due.
-- This index stays small, since the events of one second share an entry.
DROP INDEX telemetry_event_age;
CREATE INDEX telemetry_event_age ON telemetry_event (received_at);
CREATE INDEX session_age ON session (last_used_at);
CREATE INDEX live_ticket_expiry ON live_ticket (expires_at);

--changeset squatchin:game-lists
-- Lists merge the newest games of each state, so none has to pass over games that it will not show.
DROP INDEX game_age, game_venue;
CREATE INDEX game_venue ON game (venue_id, state, created_at DESC, id);
CREATE INDEX zone_approved ON zone (venue_id) WHERE status = 'approved';

--changeset squatchin:package-room
-- The table empties between evenings. If it shrank too, a plan made then would read all of it once games start.
ALTER TABLE package SET (vacuum_truncate = false);
