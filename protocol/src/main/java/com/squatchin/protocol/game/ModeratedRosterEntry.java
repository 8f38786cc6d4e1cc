package com.squatchin.protocol.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A member as moderators see them: whether they have reported, never what. */
public record ModeratedRosterEntry(
        @JsonUnwrapped RosterEntry member,
        @Nullable Instant lastSeenAt,
        int lastDirectiveSequence,
        boolean packageVerified,
        boolean resultRecorded) {}
