package com.squatchin.protocol.account;

import com.squatchin.protocol.json.Secret;
import java.time.Instant;
import java.util.UUID;

/** A new API key, with the secret that is shown this once. */
public record IssuedApiKey(UUID apiKeyId, ApiKey.Kind kind, String name, Instant createdAt, Secret key) {}
