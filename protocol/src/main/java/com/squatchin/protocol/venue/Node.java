package com.squatchin.protocol.venue;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A marked spot that a route can lead to. A null {@code capacity} holds any number of players. */
public record Node(
        UUID nodeId,
        String name,
        double latitude,
        double longitude,
        double radiusM,
        @Nullable Integer capacity) {}
