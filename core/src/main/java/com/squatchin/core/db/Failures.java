package com.squatchin.core.db;

import com.google.common.base.Throwables;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.stream.Stream;

/** Reads what PostgreSQL meant by a failure. */
public final class Failures {
    private Failures() {}

    /** The server or the pool could not serve the statement; the same one may work shortly. */
    public static boolean isOutage(Throwable failure) {
        return causes(failure).anyMatch(cause -> cause instanceof SQLTransientException)
                || hasState(failure, "08|57|25P03");
    }

    /** The statement lost to another one, or the server ran out of something. */
    public static boolean isContention(Throwable failure) {
        return hasState(failure, "40|53|55P03");
    }

    /** A value was outside what its type can hold. */
    public static boolean isBadValue(Throwable failure) {
        return hasState(failure, "22");
    }

    /** PostgreSQL undid the statement over one of its rows: a value, a constraint or a lock. */
    static boolean isRefusal(Throwable failure) {
        return hasState(failure, "21|22|23|40|55P03");
    }

    public static boolean isDuplicate(Throwable failure) {
        return hasState(failure, "23505");
    }

    private static boolean hasState(Throwable failure, String prefixes) {
        return causes(failure)
                .anyMatch(cause -> String.valueOf(cause.getSQLState()).matches("(" + prefixes + ").*"));
    }

    private static Stream<SQLException> causes(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .filter(SQLException.class::isInstance)
                .map(SQLException.class::cast);
    }
}
