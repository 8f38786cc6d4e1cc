package com.squatchin.protocol.game;

public enum MemberState {
    JOINED,
    ACTIVE,
    SPECTATOR,
    BOOT_PENDING,
    BOOTED,
    LEFT,
    DISCONNECTED
}
