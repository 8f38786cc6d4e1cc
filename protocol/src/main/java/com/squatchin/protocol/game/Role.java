package com.squatchin.protocol.game;

public enum Role {
    HUNTER,
    SQUATCH
}
