package com.squatchin.protocol.admin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a search. Counting stops at a limit, and {@code countIsExact} is then false. */
public record PlayerPage(
        List<PlayerRecord> items,
        int count,
        boolean countIsExact,
        int limit,
        int offset,
        @Nullable Integer nextOffset) {}
