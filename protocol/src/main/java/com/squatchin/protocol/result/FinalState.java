package com.squatchin.protocol.result;

public enum FinalState {
    SURVIVED,
    ELIMINATED,
    WITHDREW
}
