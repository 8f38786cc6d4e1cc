package com.squatchin.protocol.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a zone of a venue. */
public record ZoneId(UUID value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ZoneId {}

    public static ZoneId random() {
        return new ZoneId(UUID.randomUUID());
    }

    public static ZoneId fromString(String text) {
        return new ZoneId(UUID.fromString(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
