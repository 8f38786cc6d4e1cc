package com.squatchin.protocol.audit;

import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Something that happened to a game. The {@code detail} is a code or a count. */
public record TimelineEntry(
        Instant at,
        String type,
        String channel,
        @Nullable PlayerId actorId,
        @Nullable MemberId gameMemberId,
        @Nullable UUID actionId,
        @Nullable String detail) {}
