package com.squatchin.core.identity;

import org.jspecify.annotations.Nullable;

/** An account whose credential was right, with the login that was checked if it was a password. */
record Proof(Account account, @Nullable Login login, boolean newPlayer) {
    static Proof of(Account account) {
        return new Proof(account, null, false);
    }
}
