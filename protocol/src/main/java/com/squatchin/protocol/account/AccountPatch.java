package com.squatchin.protocol.account;

import com.squatchin.protocol.json.Secret;
import org.jspecify.annotations.Nullable;

/** Changes to one's own account. An empty {@code email} removes the address. */
public record AccountPatch(
        @Nullable String displayName,
        @Nullable String username,
        @Nullable String email,
        @Nullable Secret password,
        @Nullable Secret currentPassword) {}
