package com.squatchin.protocol.admin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that staff may edit. {@code roles} replaces the account's roles. */
public record PlayerPatch(
        @Nullable String displayName, @Nullable List<String> roles) {}
