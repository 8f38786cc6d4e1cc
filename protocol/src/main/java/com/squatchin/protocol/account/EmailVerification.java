package com.squatchin.protocol.account;

import com.squatchin.protocol.json.Secret;
import org.jspecify.annotations.Nullable;

/** Without a code this asks for one. */
public record EmailVerification(@Nullable Secret code) {}
