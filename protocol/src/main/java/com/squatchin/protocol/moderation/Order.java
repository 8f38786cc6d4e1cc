package com.squatchin.protocol.moderation;

import com.squatchin.protocol.id.MemberId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a moderator sends with an order. Which fields are needed depends on the order. */
public record Order(
        @Nullable ReasonCode reasonCode,
        @Nullable String note,
        @Nullable String message,
        @Nullable List<MemberId> gameMemberIds,
        @Nullable Integer expectedVersion) {
    public static Order because(ReasonCode reason) {
        return new Order(reason, null, null, null, null);
    }

    public static Order announcing(String message) {
        return new Order(null, null, message, null, null);
    }

    public static Order removing(List<MemberId> members, ReasonCode reason) {
        return new Order(reason, null, null, members, null);
    }
}
