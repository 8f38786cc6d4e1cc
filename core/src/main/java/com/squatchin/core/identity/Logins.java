package com.squatchin.core.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.squatchin.core.db.Database;
import com.squatchin.core.input.Input;
import com.squatchin.core.limit.Address;
import com.squatchin.core.limit.Guesses;
import com.squatchin.protocol.json.Secret;
import java.time.Instant;
import java.util.Optional;

/** The one place where a password is checked, so that every door has the lockout and the limit on guessing. */
final class Logins {
    private final Database db;
    private final Passwords passwords;
    private final Lockout lockout;
    private final Guesses guesses;

    Logins(Database db, Passwords passwords, Lockout lockout, Guesses guesses) {
        this.db = db;
        this.passwords = passwords;
        this.lockout = lockout;
        this.guesses = guesses;
    }

    static String key(String login) {
        return Usernames.key(Input.opaque("login", login, 320));
    }

    /** The account with this username or verified email address. */
    Optional<Login> find(String key) {
        String match = Usernames.isEmail(key) ? "email_key = ? AND email_verified" : "username_key = ?";
        return db.sql("SELECT * FROM player WHERE password_hash IS NOT NULL AND deleted_at IS NULL AND " + match, key)
                .find(Login.class);
    }

    /** Nothing before the hash depends on whether the account exists, and nothing after it unless the password is right. */
    Optional<Login> verify(String login, Secret password, Address from) {
        String key = key(login);
        HashCode identity = Hashing.sha256().hashString(key, UTF_8);
        guesses.requireAllowed(Guesses.Of.PASSWORDS, from, identity, Instant.MIN);
        lockout.requireOpen(key, from);
        Optional<Login> found = find(key);
        boolean right =
                passwords.matches(password, found.map(Login::passwordHash).orElse(null), from);
        // Again, since guesses sent together all pass the first check.
        lockout.requireOpen(key, from);
        if (right) {
            guesses.requireAllowed(
                    Guesses.Of.PASSWORDS, from, identity, found.orElseThrow().createdAt());
            lockout.forgive(key, from);
            return found;
        }
        lockout.countFailure(key, from, found.map(Login::id).orElse(null));
        guesses.countWrong(Guesses.Of.PASSWORDS, from, identity);
        guesses.requireAllowed(Guesses.Of.PASSWORDS, from, identity, Instant.MAX);
        return Optional.empty();
    }
}
