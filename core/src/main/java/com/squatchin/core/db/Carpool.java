package com.squatchin.core.db;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.ParsedSql;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.StatementException;
import org.jspecify.annotations.Nullable;

/**
 * Runs one statement for many threads. When they come faster than it runs, those waiting share a round trip and a commit.
 * Nobody gets an answer before that commit, and a shared run that PostgreSQL refuses is repeated by each thread alone.
 */
final class Carpool {
    private static final int MOST_RIDERS = 16;
    private static final int MOST_ALONE = 2;
    /** One locked game must not hold up the others, nor keep their locks from a moderator. */
    private static final String IMPATIENT = "SET LOCAL lock_timeout = '50ms'";

    private final Database db;
    private final Class<?> type;
    private final List<String> names;
    /** The statement 1, 2, 4 and so on times over: few sizes, because each connection keeps a plan for every copy. */
    private final Map<Integer, String> texts = new HashMap<>();

    private final BlockingQueue<Rider> waiting = new LinkedBlockingQueue<>();
    private final AtomicInteger underWay = new AtomicInteger();
    private final Executor driver = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            new ThreadFactoryBuilder().setNameFormat("carpool").setDaemon(true).build());

    /** The {@code rows} are null if the shared run was rolled back. */
    private record Rider(Sql statement, CompletableFuture<@Nullable List<?>> rows) {}

    Carpool(Database db, ParsedSql statement, Class<?> type) {
        this.db = db;
        this.type = type;
        names = statement.getParameters().getParameterNames();
        for (int riders = 1; riders <= MOST_RIDERS; riders *= 2) {
            texts.put(riders, IMPATIENT + (";" + statement.getSql()).repeat(riders));
        }
    }

    List<?> run(Sql statement) {
        try {
            List<?> rows = underWay.incrementAndGet() > MOST_ALONE ? ride(statement) : null;
            return rows == null ? statement.list(type) : rows;
        } finally {
            underWay.decrementAndGet();
        }
    }

    private @Nullable List<?> ride(Sql statement) {
        Rider rider = new Rider(statement, new CompletableFuture<>());
        waiting.add(rider);
        driver.execute(this::drive);
        try {
            return rider.rows().join();
        } catch (CompletionException e) {
            Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
            throw e;
        }
    }

    private void drive() {
        List<Rider> riders = new ArrayList<>();
        if (waiting.drainTo(riders, Integer.highestOneBit(Math.min(waiting.size(), MOST_RIDERS))) == 0) {
            return;
        }
        try {
            List<List<?>> rows = db.withHandle(handle -> handle.inTransaction(open -> execute(open, riders)));
            IntStream.range(0, riders.size()).forEach(i -> riders.get(i).rows().complete(rows.get(i)));
        } catch (RuntimeException | Error e) {
            if (e instanceof StatementException && !Failures.isOutage(e)) {
                riders.forEach(rider -> rider.rows().complete(null));
            } else {
                // Those still waiting would each sit out the same outage, one carload after another.
                waiting.drainTo(riders);
                riders.forEach(rider -> rider.rows().completeExceptionally(e));
            }
        }
    }

    private List<List<?>> execute(Handle handle, List<Rider> riders) {
        try (Query query = handle.createQuery(texts.get(riders.size()))) {
            int position = 0;
            for (Rider rider : riders) {
                for (String name : names) {
                    query.bind(position++, rider.statement().argument(name));
                }
            }
            return query.execute((executed, context) -> {
                PreparedStatement statement = executed.get();
                RowMapper<?> mapper = context.findMapperFor(type).orElseThrow();
                List<List<?>> results = new ArrayList<>();
                while (statement.getMoreResults()) {
                    ResultSet rows = statement.getResultSet();
                    results.add(rows.next() ? List.of(mapper.map(rows, context)) : List.of());
                }
                return results;
            });
        }
    }
}
