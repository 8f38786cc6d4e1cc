package com.squatchin.core.map;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kinds of map file that can be imported. */
public enum MapFormat {
    GEOJSON(GeoJsonReader::read, "application/geo+json", "application/json");

    public static final int MAX_MEGABYTES = 10;

    static final int MAX_BYTES = MAX_MEGABYTES << 20;

    @SuppressWarnings("ImmutableEnumChecker") // a reference to a static method
    private final Function<byte[], Reading> reader;

    private final ImmutableList<String> mediaTypes;

    MapFormat(Function<byte[], Reading> reader, String... mediaTypes) {
        this.reader = reader;
        this.mediaTypes = ImmutableList.copyOf(mediaTypes);
    }

    /** The format that a {@code Content-Type} names. */
    public static MapFormat of(@Nullable String contentType) {
        String mediaType = Splitter.on(';')
                .trimResults()
                .splitToList(requireNonNullElse(contentType, ""))
                .get(0)
                .toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.mediaTypes.contains(mediaType))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNSUPPORTED_MEDIA_TYPE,
                        "Send the map with Content-Type "
                                + Arrays.stream(values())
                                        .map(format -> format.mediaTypes.get(0))
                                        .collect(joining(" or "))
                                + "."));
    }

    /** Reads a file of this format and applies the zone rules to it. */
    public Layout layOut(byte[] file) {
        if (file.length > MAX_BYTES) {
            throw new Refusal(ErrorCode.TOO_LARGE, "A map file may be at most 10 MB.");
        }
        return Layout.of(reader.apply(file));
    }
}
