package com.squatchin.protocol.signed;

/** Something that the server vouched for did not check out. The message says what. */
public final class VerificationException extends RuntimeException {
    public VerificationException(String message) {
        super(message);
    }

    public VerificationException(String message, Throwable cause) {
        super(message, cause);
    }

    public static void require(boolean holds, String message) {
        if (!holds) {
            throw new VerificationException(message);
        }
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
