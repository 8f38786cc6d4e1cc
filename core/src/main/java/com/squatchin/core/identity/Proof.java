package com.squatchin.core.identity;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An account whose credential was right.
 *
 * @param login the one that was checked, if it was a password
 * @param signedInAt when the person signed in, if they did so elsewhere
 */
record Proof(
        Account account,
        @Nullable Login login,
        boolean newPlayer,
        @Nullable Instant signedInAt) {
    static Proof of(Account account) {
        return new Proof(account, null, false, null);
    }
}
