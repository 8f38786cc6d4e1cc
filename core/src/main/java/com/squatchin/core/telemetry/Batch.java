package com.squatchin.core.telemetry;

import com.fasterxml.jackson.databind.JsonNode;
import com.squatchin.core.input.Input;
import com.squatchin.core.input.StrictJson;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.play.BatchReceipt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A batch's items, sorted into those that can be stored and those that cannot. */
record Batch<T>(List<T> valid, List<BatchReceipt.Rejected> rejected) {
    private static final int MAX_ITEMS = 500;

    static <T> Batch<T> read(String field, List<JsonNode> items, Class<T> type, UnaryOperator<T> check) {
        Batch<T> batch = new Batch<>(new ArrayList<>(), new ArrayList<>());
        Input.atMost(field, items, MAX_ITEMS);
        for (int i = 0; i < items.size(); i++) {
            try {
                batch.valid.add(check.apply(StrictJson.read(items.get(i), type)));
            } catch (Refusal refusal) {
                batch.rejected.add(new BatchReceipt.Rejected(i, refusal.code().name(), refusal.getMessage()));
            }
        }
        return batch;
    }

    BatchReceipt receipt(int stored) {
        return new BatchReceipt(stored, valid.size() - stored, rejected);
    }
}
