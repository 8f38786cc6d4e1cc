package com.squatchin.api.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the resource parameter that receives whoever is calling: a {@code Caller}, a {@code Steward} or a {@code
 * DeveloperKey}. It comes first. The credential is checked before the body is read, so 401 comes before 400.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Auth {
    /** Whether a request without an access token passes too, with a null parameter. */
    boolean optional() default false;
}
