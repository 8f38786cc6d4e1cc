package com.squatchin.protocol.play;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

public record TelemetryReceipt(
        @JsonUnwrapped Sync sync, @JsonUnwrapped BatchReceipt batch) {}
