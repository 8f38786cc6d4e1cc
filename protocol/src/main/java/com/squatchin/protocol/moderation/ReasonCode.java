package com.squatchin.protocol.moderation;

public enum ReasonCode {
    SAFETY,
    CHEATING,
    HARASSMENT,
    VENUE_REQUEST,
    TECHNICAL,
    OTHER
}
