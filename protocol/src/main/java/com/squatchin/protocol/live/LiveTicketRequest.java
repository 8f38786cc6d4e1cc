package com.squatchin.protocol.live;

import org.jspecify.annotations.Nullable;

/** Without a {@code view}, the caller gets the widest that they may have. */
public record LiveTicketRequest(@Nullable FeedView view) {}
