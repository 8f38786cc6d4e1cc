package com.squatchin.protocol.account;

import org.jspecify.annotations.Nullable;

/** The owner's server saying that it has checked who this is. */
public record Assertion(String externalId, @Nullable String displayName) {}
