package com.squatchin.core.map;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes the names in a map fit to print on a sign, and tells them apart. */
final class Names {
    private static final int MAX_LENGTH = 80;
    /** Spaces, control characters, lone surrogates and direction overrides. */
    private static final Pattern GAPS = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]+");

    private Names() {}

    static String clean(String name) {
        // The cuts keep an overlong name from costing much.
        String spaced =
                GAPS.matcher(cut(name, 100 * MAX_LENGTH)).replaceAll(" ").strip();
        return cut(Normalizer.normalize(cut(spaced, 4 * MAX_LENGTH), Normalizer.Form.NFC), MAX_LENGTH);
    }

    /** Numbers the missing and repeated names, never with a name that another point came with. */
    static List<String> distinct(List<String> names) {
        Set<String> taken = names.stream().map(Names::key).collect(Collectors.toCollection(HashSet::new));
        Map<String, Integer> lastNumber = new HashMap<>(Map.of("", 0));
        List<String> distinct = new ArrayList<>();
        for (String name : names) {
            String candidate = name;
            if (lastNumber.putIfAbsent(key(name), 1) != null) {
                do {
                    String suffix = " " + lastNumber.merge(key(name), 1, Integer::sum);
                    candidate = cut(name.isEmpty() ? "Spot" : name, MAX_LENGTH - suffix.length()) + suffix;
                } while (!taken.add(key(candidate)));
            }
            distinct.add(candidate);
        }
        return distinct;
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static String cut(String name, int length) {
        return name.codePointCount(0, name.length()) <= length
                ? name
                : name.substring(0, name.offsetByCodePoints(0, length)).strip();
    }
}
