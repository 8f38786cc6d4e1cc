package com.squatchin.protocol.error;

import java.time.Duration;

/** A request that was understood and turned down. The message is for the caller, and names the cause. */
public final class Refusal extends RuntimeException {
    private final ErrorCode code;
    private final Duration retryAfter;

    public Refusal(ErrorCode code, String message) {
        this(code, message, Duration.ofSeconds(1));
    }

    public Refusal(ErrorCode code, String message, Duration retryAfter) {
        super(message, null, false, false);
        this.code = code;
        this.retryAfter = retryAfter;
    }

    public static Refusal notFound(String what) {
        return new Refusal(ErrorCode.NOT_FOUND, "There is no such " + what + ".");
    }

    public ErrorCode code() {
        return code;
    }

    /** How long to wait before trying again; meaningful for statuses 429 and 503. */
    public Duration retryAfter() {
        return retryAfter;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
