package com.squatchin.protocol.admin;

import com.squatchin.protocol.id.PlayerId;

/** The account is shut, and its erasure cannot be undone. */
public record Erased(PlayerId deleted, boolean permanent) {}
