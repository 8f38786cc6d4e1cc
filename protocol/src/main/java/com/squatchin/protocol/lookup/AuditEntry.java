package com.squatchin.protocol.lookup;

import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One staff action. A key acts under its own id, and has no name here; the command line and rules have neither. */
public record AuditEntry(
        long entryId,
        Instant at,
        @Nullable PlayerId actorId,
        @Nullable String actorName,
        String channel,
        String action,
        UUID subjectId,
        @Nullable String detail) {}
