package com.squatchin.api.console.signin;

import com.squatchin.api.http.Bodies;
import jakarta.ws.rs.NameBinding;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import java.io.ByteArrayInputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Bounds the sign-in form, which anyone may send and which Jersey would hold in memory whatever its size. */
@FormLimit.Applies
public final class FormLimit implements ContainerRequestFilter {
    private static final int MAX_KILOBYTES = 32;

    @NameBinding
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Applies {}

    @Override
    public void filter(ContainerRequestContext request) {
        request.setEntityStream(new ByteArrayInputStream(Bodies.readSmall(request.getEntityStream(), MAX_KILOBYTES)));
    }
}
