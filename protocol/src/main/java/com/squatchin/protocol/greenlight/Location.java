package com.squatchin.protocol.greenlight;

import java.time.Instant;

/** A position that a phone reports for a presence check. */
public record Location(double latitude, double longitude, double accuracyM, Instant observedAt) {
    @Override
    public String toString() {
        return "[redacted]";
    }
}
