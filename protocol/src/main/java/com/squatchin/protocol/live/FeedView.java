package com.squatchin.protocol.live;

/** How much a feed shows. No view shows a role, a route or a result. */
public enum FeedView {
    MEMBER,
    SPECTATOR,
    MODERATOR
}
