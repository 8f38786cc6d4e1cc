package com.squatchin.protocol.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a game. */
public record GameId(UUID value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public GameId {}

    public static GameId random() {
        return new GameId(UUID.randomUUID());
    }

    public static GameId fromString(String text) {
        return new GameId(UUID.fromString(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
