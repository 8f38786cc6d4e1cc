package com.squatchin.protocol.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names an account; the API calls it {@code user_id}. */
public record PlayerId(UUID value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public PlayerId {}

    public static PlayerId random() {
        return new PlayerId(UUID.randomUUID());
    }

    public static PlayerId fromString(String text) {
        return new PlayerId(UUID.fromString(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
