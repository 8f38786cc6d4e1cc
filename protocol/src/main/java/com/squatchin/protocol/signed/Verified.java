package com.squatchin.protocol.signed;

/** A payload that passed the {@link Verifier}. Code that takes one cannot be handed an unchecked payload. */
public final class Verified<T> {
    private final T payload;

    Verified(T payload) {
        this.payload = payload;
    }

    public T payload() {
        return payload;
    }
}
