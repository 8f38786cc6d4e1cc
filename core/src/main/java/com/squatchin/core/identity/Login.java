package com.squatchin.core.identity;

import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;

/** An account that has a password. */
public record Login(PlayerId id, String passwordHash, Instant createdAt) {
    @Override
    public String toString() {
        return "Login of " + id;
    }
}
