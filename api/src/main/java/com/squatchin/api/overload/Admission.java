package com.squatchin.api.overload;

import com.squatchin.core.db.Pools;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Bounds the requests that hold a thread, and answers the rest with 503 before reading them. An open live feed holds
 * no thread, so it does not count.
 */
public final class Admission extends Handler.Wrapper {
    /** Places past the limit that only moderation may take. */
    public static final int KEPT_FOR_MODERATION = 64;

    private static final Pattern MODERATION = Pattern.compile("/v1/games/[^/]+/moderation/.+|/console/games/.+");

    private final int limit;
    private final AtomicInteger inside = new AtomicInteger();

    public Admission(int limit, Handler next) {
        super(next);
        this.limit = limit;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        int place = inside.incrementAndGet();
        try {
            boolean urgent = isModeration(request);
            if (urgent && place <= limit + KEPT_FOR_MODERATION) {
                return Pools.urgently(() -> super.handle(request, response, callback));
            } else if (place <= limit) {
                return super.handle(request, response, callback);
            }
        } finally {
            inside.decrementAndGet();
        }
        Response.writeError(request, response, callback, 503);
        return true;
    }

    private static boolean isModeration(Request request) {
        return MODERATION
                .matcher(String.valueOf(request.getHttpURI().getCanonicalPath()))
                .matches();
    }
}
