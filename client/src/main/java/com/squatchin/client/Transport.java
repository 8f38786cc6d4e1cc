package com.squatchin.client;

import com.squatchin.protocol.error.ErrorReply;
import com.squatchin.protocol.json.Json;
import com.squatchin.protocol.json.Secret;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Sends a call until it has an answer worth handing on. */
final class Transport {
    /** Busy or down for now; 502 and 504 are a proxy's way of saying that the reply was lost. */
    private static final Set<Integer> PASSING = Set.of(429, 502, 503, 504);

    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(30);

    private final String base;
    private final HttpClient http;
    private final Retries retries;
    private final @Nullable Secret clientKey;

    Transport(URI api, HttpClient http, Retries retries, @Nullable Secret clientKey) {
        if (api.getHost() == null || !List.of("http", "https").contains(String.valueOf(api.getScheme()))) {
            throw new IllegalArgumentException(
                    "The API's address must start with http:// or https://, unlike " + api + ".");
        }
        this.base = api.toString().replaceFirst("/+$", "");
        this.http = http;
        this.retries = retries;
        this.clientKey = clientKey;
    }

    Reply send(Call call, @Nullable Secret accessToken) {
        try {
            return sendUntilAnswered(call, request(call, accessToken));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted during " + call + ".");
        }
    }

    /** Opens a stream of events. The server pings every 10 s, so a long silence means that the connection is dead. */
    Lines stream(String path, String lastEventId) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(base + path))
                .header("Accept", "text/event-stream")
                .header("Last-Event-ID", lastEventId)
                .build();
        return new Lines(http, request, LONGEST_SILENCE);
    }

    void pauseAfterDrop(int drops, String path) throws InterruptedException {
        Duration pause = retries.pauseAfter(drops, Duration.ZERO)
                .orElseThrow(() -> new UncheckedIOException(new IOException("No events from " + base + path + ".")));
        Thread.sleep(pause.toMillis());
    }

    private Reply sendUntilAnswered(Call call, HttpRequest request) throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            Duration pause;
            try {
                HttpResponse<byte[]> response = exchange(request);
                if (response.statusCode() / 100 == 2) {
                    return new Reply(call, response.body());
                }
                ApiException refusal =
                        new ApiException(call, response.statusCode(), detail(response), retryAfter(response));
                if (!PASSING.contains(refusal.status())) {
                    throw refusal;
                }
                pause = retries.pauseAfter(attempt, refusal.retryAfter()).orElseThrow(() -> refusal);
            } catch (IOException e) {
                pause = retries.pauseAfter(attempt, Duration.ZERO)
                        .orElseThrow(() -> new UncheckedIOException(
                                "No reply from " + base + " to " + call + ": " + e.getMessage(), e));
            }
            Thread.sleep(pause.toMillis());
        }
    }

    /** A request's own timeout ends with the headers, and would let a stalled download hang for ever. */
    private HttpResponse<byte[]> exchange(HttpRequest request) throws IOException, InterruptedException {
        Future<HttpResponse<byte[]>> response = http.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray());
        try {
            return response.get(retries.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        } catch (TimeoutException e) {
            throw new IOException("timed out", e);
        } finally {
            response.cancel(true);
        }
    }

    private HttpRequest request(Call call, @Nullable Secret accessToken) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + call.path()))
                .method(call.method(), HttpRequest.BodyPublishers.ofByteArray(call.body()));
        if (call.body().length > 0) {
            request.header("Content-Type", call.contentType());
        }
        if (accessToken != null) {
            request.header("Authorization", "Bearer " + accessToken.reveal());
            if (call.writes() && call.idempotencyKey() != null) {
                request.header("Idempotency-Key", call.idempotencyKey().toString());
            }
        } else if (clientKey != null) {
            request.header("X-Api-Key", clientKey.reveal());
        }
        return request.build();
    }

    private static ErrorReply.Detail detail(HttpResponse<byte[]> response) {
        ErrorReply.Detail foreign = new ErrorReply.Detail(
                "UNKNOWN",
                "The reply did not come from the Squatchin' API.",
                response.headers().firstValue("X-Request-Id").orElse("unknown"));
        try {
            return Optional.ofNullable(Json.read(response.body(), ErrorReply.class))
                    .map(ErrorReply::error)
                    .orElse(foreign);
        } catch (UncheckedIOException e) {
            return foreign;
        }
    }

    private static Duration retryAfter(HttpResponse<byte[]> response) {
        return response.headers()
                .firstValue("Retry-After")
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                .orElse(Duration.ZERO);
    }
}
