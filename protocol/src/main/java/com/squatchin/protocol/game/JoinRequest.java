package com.squatchin.protocol.game;

import com.squatchin.protocol.greenlight.Location;
import com.squatchin.protocol.json.Secret;
import org.jspecify.annotations.Nullable;

public record JoinRequest(
        @Nullable Secret joinCode,
        @Nullable String memberKey,
        @Nullable Location location) {}
