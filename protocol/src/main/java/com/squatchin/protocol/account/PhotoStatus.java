package com.squatchin.protocol.account;

public enum PhotoStatus {
    NONE,
    PENDING,
    APPROVED,
    REJECTED
}
