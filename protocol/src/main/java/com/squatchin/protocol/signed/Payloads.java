package com.squatchin.protocol.signed;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.squatchin.protocol.json.Json;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;

/** Reads a signed payload into its record, and refuses one of an unknown format or with a field missing. */
final class Payloads {
    /** The optional fields that are written as null. The other optional ones are left out when empty. */
    private static final Set<String> NULLABLE = Set.of("member_key", "paused_at", "last_announcement");

    private Payloads() {}

    static <T> T read(byte[] json, Kind kind, Class<T> type) {
        try {
            JsonNode tree = Json.mapper().readTree(json);
            kind.require(
                    tree.path("format").equals(IntNode.valueOf(Signer.FORMAT)),
                    "has an unknown format; this app reads format " + Signer.FORMAT);
            T payload = Json.mapper()
                    .reader()
                    .with(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                    .treeToValue(tree, type);
            // Written out again, a field that was absent shows as null.
            requireComplete(Json.mapper().valueToTree(payload), "", kind);
            return payload;
        } catch (JsonMappingException e) {
            String field = e.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(joining("."));
            throw kind.refusal("lacks a usable value for the field " + field);
        } catch (IOException e) {
            throw kind.refusal("does not hold JSON");
        }
    }

    private static void requireComplete(JsonNode value, String name, Kind kind) {
        if (value.isNull() && !NULLABLE.contains(name)) {
            throw kind.refusal("lacks the field " + name);
        }
        if (value.isArray()) {
            value.forEach(element -> requireComplete(element, name, kind));
        }
        value.properties().forEach(field -> requireComplete(field.getValue(), field.getKey(), kind));
    }
}
