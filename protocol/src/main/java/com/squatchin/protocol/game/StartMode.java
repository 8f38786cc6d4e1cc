package com.squatchin.protocol.game;

public enum StartMode {
    CREATOR_START,
    SCHEDULED,
    WHEN_FULL
}
