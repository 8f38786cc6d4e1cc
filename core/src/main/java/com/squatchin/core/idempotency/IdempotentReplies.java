package com.squatchin.core.idempotency;

import com.squatchin.core.db.Database;
import com.squatchin.core.signing.MasterKey;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Stores a write's reply in the write's own transaction. So a crash leaves either both or neither, and no key is ever
 * stuck in progress.
 */
public final class IdempotentReplies {
    public static final Duration KEPT = Duration.ofHours(24);

    private final Database db;
    private final MasterKey masterKey;
    private final Clock clock;

    public record Reply(int status, byte[] body, boolean replayed) {}

    public record Stored(byte[] requestHash, int status, byte[] sealedBody) {}

    public IdempotentReplies(Database db, MasterKey masterKey, Clock clock) {
        this.db = db;
        this.masterKey = masterKey;
        this.clock = clock;
    }

    /** Runs the write, unless this caller has sent this key before. A twin waits here for the first to end. */
    public Reply once(UUID caller, String key, byte[] request, Supplier<Reply> write) {
        byte[] keyHash = hash(caller, key);
        byte[] requestHash = masterKey.mac("idempotent request", request);
        return db.inTransaction(() -> {
            db.sql("SELECT pg_advisory_xact_lock(?)", ByteBuffer.wrap(keyHash).getLong())
                    .run();
            Optional<Stored> first = db.sql(
                            "SELECT * FROM idempotent_reply WHERE player_id = ? AND key_hash = ? AND created_at > ?",
                            caller,
                            keyHash,
                            clock.instant().minus(KEPT))
                    .find(Stored.class);
            if (first.isPresent()) {
                if (!Arrays.equals(first.get().requestHash(), requestHash)) {
                    throw new Refusal(
                            ErrorCode.IDEMPOTENCY_KEY_REUSED,
                            "This Idempotency-Key was already used for a different request.");
                }
                return new Reply(
                        first.get().status(),
                        masterKey.open("reply " + caller, first.get().sealedBody()),
                        true);
            }
            Reply reply = write.get();
            store(caller, keyHash, requestHash, reply);
            return reply;
        });
    }

    /** Replaces the stored reply of a write that waited for its outcome after committing. */
    public void revise(UUID caller, String key, byte[] request, Reply reply) {
        store(caller, hash(caller, key), masterKey.mac("idempotent request", request), reply);
    }

    private byte[] hash(UUID caller, String key) {
        return masterKey.mac("idempotency key", caller + key);
    }

    private void store(UUID caller, byte[] keyHash, byte[] requestHash, Reply reply) {
        db.sql(
                        """
                INSERT INTO idempotent_reply (player_id, key_hash, request_hash, status, sealed_body, created_at)
                VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (player_id, key_hash) DO UPDATE SET request_hash = excluded.request_hash,
                    status = excluded.status, sealed_body = excluded.sealed_body, created_at = excluded.created_at
                """,
                        caller,
                        keyHash,
                        requestHash,
                        reply.status(),
                        masterKey.seal("reply " + caller, reply.body()),
                        clock.instant())
                .run();
    }
}
