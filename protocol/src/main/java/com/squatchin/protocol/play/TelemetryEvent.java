package com.squatchin.protocol.play;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A sign of the app's health. It has no field for a position or a nearby device. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TelemetryEvent(
        UUID eventId,
        Type type,
        Instant occurredAt,
        @Nullable Integer round,
        @Nullable Integer batteryPercent,
        @Nullable Boolean bluetoothOn,
        @Nullable Boolean locationAllowed,
        @Nullable String appVersion) {
    public enum Type {
        HEARTBEAT,
        PACKAGE_VERIFIED,
        ROUND_STARTED,
        ROUND_COMPLETED,
        PERMISSION_CHANGED,
        CONNECTIVITY_CHANGED,
        APP_RESUMED
    }
}
