package com.squatchin.api.contract;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import com.squatchin.protocol.error.ErrorCode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes out in each operation what the conventions give them all, so that no file has to repeat it. */
final class SharedParts {
    private static final String CODES = "x-error-codes";

    private SharedParts() {}

    static void addTo(ObjectNode document) {
        ObjectNode anyError = document.withObject("/components/responses/Error");
        for (JsonNode path : document.path("paths")) {
            for (Map.Entry<String, JsonNode> entry : path.properties()) {
                if (entry.getValue() instanceof ObjectNode operation) {
                    addErrors(operation, anyError.path("content"));
                    JsonNode security =
                            operation.has("security") ? operation.path("security") : document.path("security");
                    if (!entry.getKey().equals("get") && security.findValue("accessToken") != null) {
                        operation
                                .withArrayProperty("parameters")
                                .addObject()
                                .put("$ref", "#/components/parameters/IdempotencyKey");
                    }
                }
            }
        }
        anyError.put(
                "description",
                anyError.path("description").asText() + "\n\n"
                        + listed(codes(anyError).toList()));
    }

    private static void addErrors(ObjectNode operation, JsonNode content) {
        ObjectNode responses = operation.withObjectProperty("responses");
        codes(operation)
                .collect(groupingBy(ErrorCode::status, TreeMap::new, Collectors.toList()))
                .forEach((status, codes) -> responses
                        .putObject(status.toString())
                        .put("description", listed(codes))
                        .set("content", content));
        responses.putObject("default").put("$ref", "#/components/responses/Error");
    }

    private static Stream<ErrorCode> codes(JsonNode owner) {
        return Streams.stream(owner.path(CODES))
                .map(code -> ErrorCode.valueOf(code.asText()))
                .distinct();
    }

    private static String listed(List<ErrorCode> codes) {
        return codes.stream().map(code -> "`" + code + "`").collect(joining(", "));
    }
}
