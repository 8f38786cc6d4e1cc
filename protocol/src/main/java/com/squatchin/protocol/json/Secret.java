package com.squatchin.protocol.json;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Text that travels in full as JSON and prints as redacted everywhere else. */
public record Secret(@JsonValue String reveal) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Secret {}

    @Override
    public String toString() {
        return "[redacted]";
    }
}
