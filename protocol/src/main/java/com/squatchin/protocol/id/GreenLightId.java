package com.squatchin.protocol.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a green light. */
public record GreenLightId(UUID value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public GreenLightId {}

    public static GreenLightId random() {
        return new GreenLightId(UUID.randomUUID());
    }

    public static GreenLightId fromString(String text) {
        return new GreenLightId(UUID.fromString(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
