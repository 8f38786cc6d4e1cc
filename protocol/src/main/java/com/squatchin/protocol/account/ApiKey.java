package com.squatchin.protocol.account;

import java.time.Instant;
import java.util.UUID;

/** An API key as administrators see it, without its secret. */
public record ApiKey(UUID apiKeyId, Kind kind, String name, Instant createdAt) {
    public enum Kind {
        /** Ships in the app, and allows signing in. */
        CLIENT,
        /** Vouches for players and manages them. */
        SERVER,
        /** Reads what is public. */
        DEVELOPER
    }
}
