package com.squatchin.core.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import com.squatchin.core.db.Database;
import com.squatchin.core.input.Input;
import com.squatchin.core.limit.Address;
import com.squatchin.core.signing.Secrets;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.json.Secret;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Base64;
import java.util.concurrent.Semaphore;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.jspecify.annotations.Nullable;

/** Argon2id, on at most half of the cores, so that sign-ins cannot starve a game. */
final class Passwords {
    private static final int MIN_CHARACTERS = 15;
    private static final int MAX_CHARACTERS = 256;
    private static final String SCHEME = "$argon2id$v=19$m=19456,t=2,p=1$";
    private static final int MAX_WAITING = 128;

    /** A flood from one address leaves room in the queue for the others. */
    private static final int MAX_WAITING_PER_ADDRESS = 32;

    /** A request that holds a connection joins only a short queue, so that a long one cannot drain the pool. */
    private static final int MAX_WAITING_IN_TRANSACTION = 4;

    private final Semaphore cores =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

    private final Multiset<Address> waiting = ConcurrentHashMultiset.create();
    private final Database db;

    Passwords(Database db) {
        this.db = db;
    }

    String hash(Secret password, Address from) {
        int length = password.reveal().codePointCount(0, password.reveal().length());
        if (length < MIN_CHARACTERS || length > MAX_CHARACTERS) {
            throw Input.invalid("password", "must be " + MIN_CHARACTERS + " to " + MAX_CHARACTERS + " characters");
        }
        return inTurn(password, Secrets.randomBytes(16), from);
    }

    /** Takes as long without a stored hash as with one, so that timing does not tell whether an account exists. */
    boolean matches(Secret password, @Nullable String stored, Address from) {
        Input.opaque("password", password.reveal(), 4 * MAX_CHARACTERS);
        byte[] salt = stored == null
                ? new byte[16]
                : Base64.getDecoder().decode(stored.substring(SCHEME.length(), stored.lastIndexOf('$')));
        return MessageDigest.isEqual(
                inTurn(password, salt, from).getBytes(UTF_8),
                String.valueOf(stored).getBytes(UTF_8));
    }

    private String inTurn(Secret password, byte[] salt, Address from) {
        int fromThere = waiting.add(from, 1);
        try {
            if (fromThere >= MAX_WAITING_PER_ADDRESS
                    || cores.getQueueLength() >= (db.isInTransaction() ? MAX_WAITING_IN_TRANSACTION : MAX_WAITING)) {
                throw new Refusal(ErrorCode.UNAVAILABLE, "Too many passwords are being checked. Try again shortly.");
            }
            return argon2id(password, salt);
        } finally {
            waiting.remove(from);
        }
    }

    private String argon2id(Secret password, byte[] salt) {
        byte[] hash = new byte[32];
        cores.acquireUninterruptibly();
        try {
            Argon2BytesGenerator argon = new Argon2BytesGenerator();
            argon.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                    .withMemoryAsKB(19_456)
                    .withIterations(2)
                    .withParallelism(1)
                    .withSalt(salt)
                    .build());
            argon.generateBytes(
                    Normalizer.normalize(password.reveal(), Normalizer.Form.NFKC)
                            .getBytes(UTF_8),
                    hash);
        } finally {
            cores.release();
        }
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return SCHEME + base64.encodeToString(salt) + "$" + base64.encodeToString(hash);
    }
}
