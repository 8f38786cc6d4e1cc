package com.squatchin.protocol.admin;

import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player with the fields that only an administrator or a server key sees. */
public record PlayerRecord(
        PlayerId id,
        String displayName,
        @Nullable String username,
        @Nullable String email,
        boolean emailVerified,
        boolean guest,
        Instant created,
        @Nullable String externalId,
        @Nullable Instant lastSeen,
        boolean banned,
        String banReason,
        boolean deleted,
        List<String> roles) {}
