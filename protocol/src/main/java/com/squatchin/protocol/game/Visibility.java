package com.squatchin.protocol.game;

public enum Visibility {
    PRIVATE,
    PUBLIC
}
