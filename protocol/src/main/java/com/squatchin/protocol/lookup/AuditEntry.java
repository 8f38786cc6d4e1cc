package com.squatchin.protocol.lookup;

import com.squatchin.protocol.id.PlayerId;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One staff action. There is no actor where a key, the command line or a rule acted. */
public record AuditEntry(
        long entryId,
        Instant at,
        @Nullable PlayerId actorId,
        @Nullable String actorName,
        String channel,
        String action,
        UUID subjectId,
        @Nullable String detail) {}
