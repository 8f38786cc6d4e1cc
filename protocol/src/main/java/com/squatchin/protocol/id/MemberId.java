package com.squatchin.protocol.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a player within one game. Other players see this id and never the account's. */
public record MemberId(UUID value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public MemberId {}

    public static MemberId random() {
        return new MemberId(UUID.randomUUID());
    }

    public static MemberId fromString(String text) {
        return new MemberId(UUID.fromString(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
