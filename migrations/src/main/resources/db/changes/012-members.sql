--liquibase formatted sql

--changeset squatchin:still-in
-- Whether a member has neither left nor been removed.
CREATE FUNCTION is_in(status text) RETURNS boolean LANGUAGE sql IMMUTABLE RETURN status IN ('seated', 'spectator');
