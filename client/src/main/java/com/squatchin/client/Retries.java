package com.squatchin.client;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How hard a call tries when its reply is lost or the server is busy.
 *
 * @param attempts how often a request is sent at most
 * @param firstPause the pause after the first failure, which then doubles
 * @param longestPause if {@code Retry-After} asks for more than this, the call fails at once
 * @param timeout how long one attempt may take, to the reply's last byte
 */
public record Retries(int attempts, Duration firstPause, Duration longestPause, Duration timeout) {
    public static final Retries DEFAULT =
            new Retries(6, Duration.ofMillis(200), Duration.ofSeconds(60), Duration.ofSeconds(30));

    /** The pause after the given number of failures, or empty when it is time to give up. */
    Optional<Duration> pauseAfter(int failures, Duration retryAfter) {
        if (failures >= attempts || retryAfter.compareTo(longestPause) > 0) {
            return Optional.empty();
        }
        // The random part keeps phones that failed together from coming back together.
        double backoff = firstPause.toMillis()
                * Math.pow(2, failures - 1)
                * ThreadLocalRandom.current().nextDouble(1, 1.5);
        long millis = Math.min((long) backoff, longestPause.toMillis());
        return Optional.of(Duration.ofMillis(Math.max(millis, retryAfter.toMillis())));
    }
}
