package com.squatchin.core.fuzz;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A few slips in a good sample: characters changed, lost or repeated, and words and numbers swapped for awkward ones. */
public final class Damage {
    private static final Pattern PIECE = Pattern.compile("-?\\d[\\d.]*|\"\\w*\"|</?\\w+>|\\w+|(?s:.)");
    private static final List<String> AWKWARD = List.of(
            "",
            "0",
            "-0",
            "85",
            "90",
            "180",
            "-180",
            "180.4",
            "1e-320",
            "1e308",
            "1e999",
            "NaN",
            "Infinity",
            "0x1p3",
            "99999999999",
            "null",
            "[]",
            "{}",
            "\"\"",
            "\"",
            ",",
            ";",
            ".",
            "=",
            "/",
            "(",
            ")",
            "<",
            "&",
            " ",
            "\n",
            "\0",
            "EMPTY",
            "\\ud800",
            "&#x202E;",
            "ß",
            "🌲");

    private Damage() {}

    public static String text(String sample, Random random) {
        List<String> pieces = PIECE.matcher(sample)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
            int at = random.nextInt(pieces.size());
            switch (random.nextInt(4)) {
                case 0 -> pieces.set(at, pieces.get(random.nextInt(pieces.size())));
                case 1 -> pieces.addAll(at, List.copyOf(pieces.subList(random.nextInt(at + 1), at)));
                default -> pieces.set(at, AWKWARD.get(random.nextInt(AWKWARD.size())));
            }
        }
        return String.join("", pieces);
    }

    public static byte[] bytes(byte[] sample, Random random) {
        byte[] damaged =
                random.nextInt(10) == 0 ? Arrays.copyOf(sample, 1 + random.nextInt(sample.length)) : sample.clone();
        for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
            damaged[random.nextInt(damaged.length)] =
                    (byte) (random.nextInt(4) == 0 ? -random.nextInt(2) : random.nextInt(256));
        }
        return damaged;
    }
}
