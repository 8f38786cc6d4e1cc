package com.squatchin.api.http;

import jakarta.ws.rs.core.Response;
import java.util.function.Supplier;

/** Replies with a status other than 200. */
public final class Replies {
    private Replies() {}

    /** A write's reply that may get better by waiting, which is done after the write has committed. */
    public record Pending(Response now, Supplier<Response> afterWaiting) {}

    public static Response created(Record body) {
        return Response.status(Response.Status.CREATED).entity(body).build();
    }

    public static Response createdIf(boolean isNew, Record body) {
        return isNew ? created(body) : Response.ok(body).build();
    }
}
