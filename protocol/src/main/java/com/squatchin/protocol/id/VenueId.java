package com.squatchin.protocol.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a venue. */
public record VenueId(UUID value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public VenueId {}

    public static VenueId random() {
        return new VenueId(UUID.randomUUID());
    }

    public static VenueId fromString(String text) {
        return new VenueId(UUID.fromString(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
