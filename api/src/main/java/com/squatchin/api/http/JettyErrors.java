package com.squatchin.api.http;

import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.json.Json;
import java.nio.ByteBuffer;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers in the error shape for requests that Jetty turns down before any resource sees them. */
public final class JettyErrors implements Request.Handler {
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Refusal refusal = Errors.forStatus(response.getStatus());
        String id = Exchange.newRequestId();
        response.setStatus(refusal.code().status());
        response.getHeaders().put(Exchange.REQUEST_ID, id).put("Content-Type", "application/json");
        if (refusal.code() == ErrorCode.UNAVAILABLE) {
            response.getHeaders().put("Retry-After", 1);
        }
        response.write(true, ByteBuffer.wrap(Json.bytes(Errors.body(refusal, id))), callback);
        return true;
    }
}
