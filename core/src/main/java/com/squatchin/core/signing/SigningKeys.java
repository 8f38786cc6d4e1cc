package com.squatchin.core.signing;

import com.squatchin.core.db.Cached;
import com.squatchin.core.db.Database;
import com.squatchin.core.db.Topic;
import com.squatchin.protocol.signed.Jwks;
import com.squatchin.protocol.signed.Signer;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The Ed25519 keys: one signs new things, and the retired ones go on signing for the games that started with them. */
public final class SigningKeys {
    private static final String PLACE = "signing key";

    private final Database db;
    private final MasterKey masterKey;
    private final Clock clock;
    private final Map<String, Signer> signers = new ConcurrentHashMap<>();
    private final Cached<Boolean, Jwks> published;

    /** Draws the first key if there is none, and fails if the master key does not open the current one. */
    public SigningKeys(Database db, MasterKey masterKey, Clock clock) {
        this.db = db;
        this.masterKey = masterKey;
        this.clock = clock;
        published = new Cached<Boolean, Jwks>(db, 1, all -> Optional.of(loadPublished())).clearedBy(Topic.SIGNING_KEY);
        drawUnlessCurrent();
        current();
    }

    public Signer current() {
        return signer(
                db.sql("SELECT id FROM signing_key WHERE retired_at IS NULL").one(String.class));
    }

    public Signer signer(String keyId) {
        Signer signer = signers.get(keyId);
        if (signer == null) {
            signer = new Signer(masterKey.open(
                    PLACE,
                    db.sql("SELECT sealed_private_key FROM signing_key WHERE id = ?", keyId)
                            .one(byte[].class)));
            signers.put(keyId, signer);
        }
        return signer;
    }

    public Jwks published() {
        return published.find(true).orElseThrow();
    }

    /** Retires the current key and draws the next. */
    public Signer rotate() {
        return db.inTransaction(() -> {
            db.sql("UPDATE signing_key SET retired_at = ? WHERE retired_at IS NULL", clock.instant())
                    .run();
            drawUnlessCurrent();
            db.publish(Topic.SIGNING_KEY, UUID.randomUUID());
            return current();
        });
    }

    private void drawUnlessCurrent() {
        byte[] key = Secrets.randomBytes(32);
        db.sql(
                        "INSERT INTO signing_key (id, sealed_private_key, created_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                        new Signer(key).keyId(),
                        masterKey.seal(PLACE, key),
                        clock.instant())
                .run();
    }

    private Jwks loadPublished() {
        return new Jwks(db.sql("SELECT id FROM signing_key ORDER BY created_at DESC").list(String.class).stream()
                .map(id -> signer(id).publicKey())
                .toList());
    }
}
