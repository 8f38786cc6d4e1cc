package com.squatchin.protocol.play;

import org.jspecify.annotations.Nullable;

public record SyncRequest(@Nullable Integer lastDirectiveSequence) {}
