package com.squatchin.protocol.greenlight;

import com.squatchin.protocol.json.Secret;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Trades a green light's token, poster link or entry code for a creation grant. */
public record GrantRequest(
        Secret greenLightToken,
        @Nullable String requestedGameTemplate,
        @Nullable Instant deviceTime,
        @Nullable Location location) {}
