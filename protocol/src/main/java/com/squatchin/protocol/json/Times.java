package com.squatchin.protocol.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** RFC 3339: written in whole UTC seconds, read with any offset or fraction. */
final class Times {
    /** The offset is read apart, since RFC 3339 allows more hours than {@code ZoneOffset} does. */
    private static final Pattern TIME = Pattern.compile(
            "(?i)(\\d{4})-(\\d\\d)-(\\d\\d)[T ](\\d\\d):(\\d\\d)(?::([0-5]\\d|60)(?:\\.(\\d{1,9})\\d*+)?)?(?:Z|([-+])(\\d\\d):(\\d\\d))");

    /** Outside these, a time could not be written with a four-digit year. */
    private static final Instant FIRST = Instant.parse("0001-01-01T00:00:00Z");

    private static final Instant LAST = Instant.parse("9999-12-31T23:59:59.999999Z");

    private Times() {}

    static final class Writer extends JsonSerializer<Instant> {
        @Override
        public void serialize(Instant time, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeString(time.truncatedTo(ChronoUnit.SECONDS).toString());
        }
    }

    static final class Reader extends JsonDeserializer<Instant> {
        @Override
        public Instant deserialize(JsonParser in, DeserializationContext context) throws IOException {
            Matcher parts = TIME.matcher(String.valueOf(in.getText()));
            try {
                if (parts.matches()) {
                    Instant time = instant(parts);
                    if (!time.isBefore(FIRST) && !time.isAfter(LAST)) {
                        return time;
                    }
                }
            } catch (DateTimeException e) {
                throw MismatchedInputException.from(in, Instant.class, "No such day or time");
            }
            throw MismatchedInputException.from(in, Instant.class, "Not an RFC 3339 time in the years 1 to 9999");
        }

        /** A leap second counts as the second before it. */
        private static Instant instant(Matcher parts) {
            int second = Math.min(number(parts, 6), 59);
            int nanos = Integer.parseInt((requireNonNullElse(parts.group(7), "") + "000000000").substring(0, 9));
            int offset = LocalTime.of(number(parts, 9), number(parts, 10)).toSecondOfDay();
            return LocalDateTime.of(
                            number(parts, 1),
                            number(parts, 2),
                            number(parts, 3),
                            number(parts, 4),
                            number(parts, 5),
                            second,
                            nanos)
                    .toInstant(ZoneOffset.UTC)
                    .plusSeconds("-".equals(parts.group(8)) ? offset : -offset);
        }

        private static int number(Matcher parts, int group) {
            return Integer.parseInt(requireNonNullElse(parts.group(group), "0"));
        }
    }
}
