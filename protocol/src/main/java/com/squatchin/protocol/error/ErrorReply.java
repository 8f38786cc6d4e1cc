package com.squatchin.protocol.error;

/** The body of every error. */
public record ErrorReply(Detail error) {
    /** The {@code code} is the name of an {@link ErrorCode}. */
    public record Detail(String code, String message, String requestId) {}
}
