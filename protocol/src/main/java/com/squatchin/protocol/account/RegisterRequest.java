package com.squatchin.protocol.account;

import com.squatchin.protocol.json.Secret;
import org.jspecify.annotations.Nullable;

public record RegisterRequest(
        String username,
        Secret password,
        @Nullable String email,
        @Nullable String displayName,
        @Nullable Device device) {}
