package com.squatchin.core.idempotency;

import com.google.common.primitives.Longs;
import com.squatchin.core.db.Database;
import com.squatchin.core.signing.MasterKey;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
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

    /** One caller's key, and the request that they sent it with. */
    public record Claim(UUID caller, byte[] keyHash, byte[] requestHash) {
        /** The advisory lock that a write with this key holds until it commits. */
        long lock() {
            return Longs.fromByteArray(keyHash);
        }
    }

    /** What a statement hands to the SQL function {@code keep_reply}. */
    public record Entry(
            UUID caller, byte[] keyHash, byte[] requestHash, long lock, int status, byte[] sealedBody, Instant at) {}

    public record Stored(byte[] requestHash, int status, byte[] sealedBody) {}

    public IdempotentReplies(Database db, MasterKey masterKey, Clock clock) {
        this.db = db;
        this.masterKey = masterKey;
        this.clock = clock;
    }

    public Claim claim(UUID caller, String key, byte[] request) {
        return new Claim(
                caller, masterKey.mac("idempotency key", caller + key), masterKey.mac("idempotent request", request));
    }

    /** Runs the write, unless this caller has sent this key before. A twin waits here for the first to end. */
    public Reply once(Claim claim, Supplier<Reply> write) {
        return db.inTransaction(() -> db.sql(
                        "SELECT * FROM claim_key(?, ?, ?) WHERE created_at > ?",
                        claim.lock(),
                        claim.caller(),
                        claim.keyHash(),
                        clock.instant().minus(KEPT))
                .find(Stored.class)
                .map(first -> replay(claim, first))
                .orElseGet(() -> store(claim, write.get())));
    }

    private Reply replay(Claim claim, Stored first) {
        if (!Arrays.equals(first.requestHash(), claim.requestHash())) {
            throw new Refusal(
                    ErrorCode.IDEMPOTENCY_KEY_REUSED, "This Idempotency-Key was already used for a different request.");
        }
        return new Reply(first.status(), masterKey.open(place(claim), first.sealedBody()), true);
    }

    /** Also replaces the stored reply of a write that waited for its outcome after committing. */
    public Reply store(Claim claim, Reply reply) {
        db.sql(
                        """
                INSERT INTO idempotent_reply (player_id, key_hash, request_hash, status, sealed_body, created_at)
                VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (player_id, key_hash) DO UPDATE SET request_hash = excluded.request_hash,
                    status = excluded.status, sealed_body = excluded.sealed_body, created_at = excluded.created_at
                """,
                        claim.caller(),
                        claim.keyHash(),
                        claim.requestHash(),
                        reply.status(),
                        masterKey.seal(place(claim), reply.body()),
                        clock.instant())
                .run();
        return reply;
    }

    /** For a write that knows its reply beforehand, and stores it in its own statement. */
    public Entry entry(Claim claim, Reply reply) {
        return new Entry(
                claim.caller(),
                claim.keyHash(),
                claim.requestHash(),
                claim.lock(),
                reply.status(),
                masterKey.seal(place(claim), reply.body()),
                clock.instant());
    }

    private static String place(Claim claim) {
        return "reply " + claim.caller();
    }
}
