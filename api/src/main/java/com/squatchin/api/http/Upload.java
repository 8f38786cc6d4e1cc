package com.squatchin.api.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A file sent as the whole body. The resource method states its limit with {@link Limit}. */
public record Upload(String mediaType, byte[] bytes) {
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.PARAMETER)
    public @interface Limit {
        int megabytes();
    }
}
