package com.squatchin.protocol.venue;

import org.jspecify.annotations.Nullable;

public record NewVenue(String name, @Nullable String safetyRules) {}
