--liquibase formatted sql

--changeset squatchin:keep-reply splitStatements:false
-- For a write that stores its reply in its own statement. A key that is in use, or has been used, undoes that statement.
CREATE FUNCTION keep_reply(reply jsonb) RETURNS void LANGUAGE plpgsql STRICT AS $$
BEGIN
    IF NOT pg_try_advisory_xact_lock((reply ->> 'lock')::bigint) THEN
        RAISE unique_violation;
    END IF;
    INSERT INTO idempotent_reply (player_id, key_hash, request_hash, status, sealed_body, created_at)
    VALUES ((reply ->> 'caller')::uuid, decode(reply ->> 'key_hash', 'base64'), decode(reply ->> 'request_hash', 'base64'),
            (reply ->> 'status')::integer, decode(reply ->> 'sealed_body', 'base64'), (reply ->> 'at')::timestamptz);
END $$;

--changeset squatchin:claim-key splitStatements:false
-- Waits for any write that has this key, and returns what is stored for it. Only a second statement can see that.
CREATE FUNCTION claim_key(lock bigint, caller uuid, key bytea) RETURNS SETOF idempotent_reply LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(lock);
    RETURN QUERY SELECT * FROM idempotent_reply WHERE player_id = caller AND key_hash = key;
END $$;
