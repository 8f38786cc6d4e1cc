package com.squatchin.protocol.id;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.UUID;

/** A UUID that knows what it names. */
public interface Id {
    @JsonValue
    UUID value();
}
