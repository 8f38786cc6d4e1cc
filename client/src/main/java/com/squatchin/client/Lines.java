package com.squatchin.client;

import static java.util.Objects.requireNonNullElse;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The lines of one streamed reply, taken from the network no faster than they are read. */
final class Lines implements Flow.Subscriber<String>, AutoCloseable {
    private final BlockingQueue<Optional<String>> arrived = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final Duration silence;
    private final Future<?> exchange;

    @SuppressWarnings("FutureReturnValueIgnored")
    Lines(HttpClient http, HttpRequest request, Duration silence) {
        this.silence = silence;
        CompletableFuture<?> sent = http.sendAsync(request, HttpResponse.BodyHandlers.fromLineSubscriber(this));
        sent.exceptionally(failure -> {
            onError(failure);
            return null;
        });
        exchange = sent;
    }

    /** The next line; empty if the reply ended, broke off or fell silent. */
    Optional<String> next() throws InterruptedException {
        Optional<String> line =
                requireNonNullElse(arrived.poll(silence.toMillis(), TimeUnit.MILLISECONDS), Optional.empty());
        line.ifPresent(unused -> subscription.join().request(1));
        return line;
    }

    @Override
    public void onSubscribe(Flow.Subscription lines) {
        subscription.complete(lines);
        lines.request(1);
    }

    @Override
    public void onNext(String line) {
        arrived.add(Optional.of(line));
    }

    @Override
    public void onError(Throwable failure) {
        onComplete();
    }

    @Override
    public void onComplete() {
        arrived.add(Optional.empty());
    }

    @Override
    public void close() {
        exchange.cancel(true);
    }
}
