package com.squatchin.api.privacy;

import com.google.common.math.LongMath;
import com.google.common.util.concurrent.Uninterruptibles;
import com.squatchin.api.http.Bodies;
import com.squatchin.api.http.Exchange;
import com.squatchin.api.http.Upload;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import jakarta.ws.rs.NameBinding;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.ext.ReaderInterceptor;
import jakarta.ws.rs.ext.ReaderInterceptorContext;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/** Reads an uploaded photo, and bounds the memory that all of them hold from then until their replies. */
@PhotoBudget.Applies
public final class PhotoBudget implements ReaderInterceptor, ContainerResponseFilter {
    private static final int MAX_MEGABYTES = 15;
    private static final String HELD = PhotoBudget.class.getName();
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Semaphore megabytes = new Semaphore(3 * MAX_MEGABYTES, true);

    @NameBinding
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Applies {}

    @Override
    public Object aroundReadFrom(ReaderInterceptorContext body) {
        long declared = Exchange.current().request().getContentLengthLong();
        long needed = declared < 0 ? MAX_MEGABYTES : LongMath.divide(declared, 1 << 20, RoundingMode.CEILING);
        // A larger one is refused unread.
        if (needed <= MAX_MEGABYTES) {
            if (!Uninterruptibles.tryAcquireUninterruptibly(megabytes, (int) needed, PATIENCE)) {
                throw new Refusal(ErrorCode.UNAVAILABLE, "Too many photos are arriving at once. Try again shortly.");
            }
            body.setProperty(HELD, (int) needed);
        }
        return new Upload(body.getMediaType().toString(), Bodies.read(body.getInputStream(), MAX_MEGABYTES));
    }

    @Override
    public void filter(ContainerRequestContext request, ContainerResponseContext response) {
        if (request.getProperty(HELD) instanceof Integer held) {
            request.removeProperty(HELD);
            megabytes.release(held);
        }
    }
}
