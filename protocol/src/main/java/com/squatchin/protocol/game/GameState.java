package com.squatchin.protocol.game;

public enum GameState {
    DRAFT,
    LOBBY,
    STARTING,
    ACTIVE,
    PAUSED,
    COMPLETING,
    COMPLETED,
    CANCELLED,
    TERMINATED;

    public boolean hasEnded() {
        return this == COMPLETED || this == CANCELLED || this == TERMINATED;
    }

    /** Whether settings and members can still change. */
    public boolean isGathering() {
        return this == DRAFT || this == LOBBY;
    }

    /** Whether phones hold packages for a game that has not ended. */
    public boolean isUnderWay() {
        return this == ACTIVE || this == PAUSED || this == COMPLETING;
    }
}
