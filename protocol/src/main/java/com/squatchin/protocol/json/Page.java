package com.squatchin.protocol.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a list. The {@code nextOffset} is null on the last. */
public record Page<T>(
        List<T> items, int limit, int offset, @Nullable Integer nextOffset) {}
