package com.squatchin.client;

import com.fasterxml.jackson.databind.JavaType;
import com.squatchin.protocol.json.Items;
import com.squatchin.protocol.json.Json;
import com.squatchin.protocol.json.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The body of a successful call. */
record Reply(Call call, byte[] body) {
    <T> T as(Class<T> type) {
        return as(Json.mapper().constructType(type));
    }

    <T> List<T> asItems(Class<T> type) {
        Items<T> items = as(Json.mapper().getTypeFactory().constructParametricType(Items.class, type));
        return items.items();
    }

    <T> Page<T> asPage(Class<T> type) {
        return as(Json.mapper().getTypeFactory().constructParametricType(Page.class, type));
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // A JavaType carries no type parameter.
    private <T> T as(JavaType type) {
        try {
            return Json.mapper().readValue(body, type);
        } catch (IOException e) {
            throw new UncheckedIOException("The reply to " + call + " is not what the Squatchin' API sends.", e);
        }
    }
}
