package com.squatchin.core.limit;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.json.Json;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A token bucket for each policy and each one whom it counts. A whole period's allowance may be used at once. */
public final class RateLimits {
    private static final int MAX_BUCKETS_PER_POLICY = 30_000;

    private final Map<Policy, LoadingCache<Object, Bucket>> buckets = new EnumMap<>(Policy.class);
    private final long scale;

    private record ClockTime(Clock clock) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
        }

        @Override
        public boolean isWallClockBased() {
            return true;
        }
    }

    public RateLimits(int scale, Clock clock) {
        this.scale = scale;
        TimeMeter time = new ClockTime(clock);
        for (Policy policy : Policy.values()) {
            Bandwidth allowance = Bandwidth.builder()
                    .capacity(allowance(policy))
                    .refillGreedy(allowance(policy), policy.period)
                    .build();
            buckets.put(
                    policy,
                    Caffeine.newBuilder()
                            .executor(Runnable::run)
                            .maximumSize(MAX_BUCKETS_PER_POLICY)
                            .expireAfterAccess(policy.period)
                            .build(who -> Bucket.builder()
                                    .addLimit(allowance)
                                    .withCustomTimePrecision(time)
                                    .build()));
        }
    }

    /** Counts a request, and refuses one that is past the limit. {@code who} is an id or an {@link Address}. */
    public void take(Policy policy, Object who) {
        ConsumptionProbe probe = bucket(policy, who).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw new Refusal(
                    ErrorCode.RATE_LIMITED,
                    "The limit on %s requests is %d in %d seconds."
                            .formatted(Json.name(policy), allowance(policy), policy.period.toSeconds()),
                    Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }

    /** As {@link #take}, where a refusal would give something away. */
    public boolean tryTake(Policy policy, Object who) {
        return bucket(policy, who).tryConsume(1);
    }

    private long allowance(Policy policy) {
        return policy.requests * scale;
    }

    private Bucket bucket(Policy policy, Object who) {
        return requireNonNull(buckets.get(policy)).get(who);
    }
}
