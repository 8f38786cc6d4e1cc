package com.squatchin.core.map;

import com.google.common.collect.ImmutableList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Which column of a spreadsheet holds what. */
record CsvHeader(Map<Column, Integer> columns, int width) {
    /** Each with its headings, the surest first. */
    enum Column {
        NAME("name", "title", "label", "spot", "node", "place"),
        LATITUDE("latitude", "lat", "y"),
        LONGITUDE("longitude", "lon", "lng", "long", "x"),
        WKT("wkt", "geometry", "geom", "thegeom"),
        RADIUS("radiusm", "radius"),
        CAPACITY("capacity");

        private final ImmutableList<String> headings;

        Column(String... headings) {
            this.headings = ImmutableList.copyOf(headings);
        }
    }

    /** The header that this row is, if it names columns for a position. Case, spaces and a unit of degrees or metres do not count. */
    static Optional<CsvHeader> of(List<String> row) {
        List<String> headings = row.stream()
                .map(cell ->
                        cell.toLowerCase(Locale.ROOT).replaceAll("[(\\[](deg\\w*|°|m|wgs ?84)[)\\]]|[^\\p{L}]", ""))
                .toList();
        Map<Column, Integer> columns = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            column.headings.stream()
                    .filter(headings::contains)
                    .findFirst()
                    .ifPresent(heading -> columns.put(column, headings.indexOf(heading)));
        }
        boolean placed = columns.containsKey(Column.WKT)
                || (columns.containsKey(Column.LATITUDE) && columns.containsKey(Column.LONGITUDE));
        return placed ? Optional.of(new CsvHeader(columns, row.size())) : Optional.empty();
    }

    /** The row's cell in that column; empty if either is missing. */
    String cell(List<String> row, Column column) {
        int index = columns.getOrDefault(column, row.size());
        return index < row.size() ? row.get(index) : "";
    }
}
