package com.squatchin.protocol.account;

import com.squatchin.protocol.admin.PlayerRecord;
import com.squatchin.protocol.json.Secret;
import java.time.Instant;

/** A player whom the owner's server vouched for, and the ticket to hand to their app. */
public record Vouched(PlayerRecord player, Secret ticket, Instant expiresAt) {}
