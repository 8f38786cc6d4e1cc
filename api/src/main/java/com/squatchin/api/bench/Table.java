package com.squatchin.api.bench;

import static java.util.stream.Collectors.joining;

import com.squatchin.client.bench.Latency;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Text in columns, the first aligned left and the rest right. */
final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    Table(String... headings) {
        rows.add(List.of(headings));
    }

    Table row(Object... cells) {
        rows.add(Stream.of(cells).map(Table::text).toList());
        return this;
    }

    Table row(String name, Latency latency) {
        return row(name, latency.count(), latency.p50Ms(), latency.p99Ms(), latency.maxMs());
    }

    static Table ofLatencies(String subject) {
        return new Table(subject, "count", "p50 ms", "p99 ms", "max ms");
    }

    static String text(Object cell) {
        if (cell instanceof Number number) {
            boolean small = number instanceof Double && number.doubleValue() < 100;
            return String.format(Locale.ROOT, small ? "%.2f" : "%,.0f", number.doubleValue());
        }
        return cell.toString();
    }

    static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row ->
                Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(i -> ((i == 0 ? "%-" : "%") + widths[i] + "s").formatted(row.get(i)))
                        .collect(joining("  ", "", "\n")))
                .collect(joining());
    }
}
