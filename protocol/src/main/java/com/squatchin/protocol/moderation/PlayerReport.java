package com.squatchin.protocol.moderation;

import com.squatchin.protocol.id.MemberId;
import org.jspecify.annotations.Nullable;

/** One member's complaint about another. */
public record PlayerReport(
        MemberId gameMemberId,
        ReasonCode reasonCode,
        @Nullable String note) {}
