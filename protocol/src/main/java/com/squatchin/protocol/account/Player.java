package com.squatchin.protocol.account;

import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An account as its owner sees it. */
public record Player(
        PlayerId id,
        String displayName,
        @Nullable String username,
        @Nullable String email,
        boolean emailVerified,
        boolean guest,
        Instant created) {}
