package com.squatchin.protocol.play;

import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.squatchin.protocol.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events are raw JSON here, so that a bad one is rejected by itself. */
public record TelemetryBatch(
        List<JsonNode> events, @Nullable Integer lastDirectiveSequence) {
    public static TelemetryBatch of(List<TelemetryEvent> events, int lastDirectiveSequence) {
        return new TelemetryBatch(
                events.stream().map(Json.mapper()::<JsonNode>valueToTree).collect(toList()), lastDirectiveSequence);
    }
}
