package com.squatchin.protocol.moderation;

import com.squatchin.protocol.id.PlayerId;

public record Moderator(PlayerId userId, String displayName) {}
