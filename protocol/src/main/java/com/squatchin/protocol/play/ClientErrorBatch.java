package com.squatchin.protocol.play;

import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.squatchin.protocol.json.Json;
import java.util.List;

/** The errors are raw JSON here, so that a bad one is rejected by itself. */
public record ClientErrorBatch(List<JsonNode> errors) {
    public static ClientErrorBatch of(List<ClientError> errors) {
        return new ClientErrorBatch(
                errors.stream().map(Json.mapper()::<JsonNode>valueToTree).collect(toList()));
    }
}
