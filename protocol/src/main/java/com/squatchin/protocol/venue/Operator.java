package com.squatchin.protocol.venue;

import com.squatchin.protocol.id.PlayerId;

/** An account that runs a venue. */
public record Operator(PlayerId userId, String displayName) {}
