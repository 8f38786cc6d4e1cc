package com.squatchin.protocol.live;

import com.squatchin.protocol.json.Secret;
import java.time.Instant;

public record LiveTicket(Secret ticket, FeedView view, Instant expiresAt) {}
