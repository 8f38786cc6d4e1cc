package com.squatchin.protocol.account;

import com.squatchin.protocol.json.Secret;
import java.time.Instant;

public record Refreshed(Player player, Secret accessToken, Instant expiresAt) {}
