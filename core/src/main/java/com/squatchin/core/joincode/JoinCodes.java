package com.squatchin.core.joincode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.Resources;
import com.squatchin.core.input.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Draws join codes, and reads them back however they were typed. */
public final class JoinCodes {
    static final List<String> WORDS = words();

    private static final int WORDS_IN_A_CODE = 3;
    /** Normalising takes quadratic time on a run of accents: a megabyte of them would take minutes. */
    private static final int MAX_TYPED = 4096;

    private static final Pattern NOT_PART_OF_A_WORD = Pattern.compile("[^\\p{Lu}\\p{Nd}]");
    private static final SecureRandom RANDOM = new SecureRandom();

    private JoinCodes() {}

    /** Three different words, such as {@code MOSS-ELK-FERN}. */
    public static String draw() {
        return RANDOM.ints(0, WORDS.size())
                .distinct()
                .limit(WORDS_IN_A_CODE)
                .mapToObj(WORDS::get)
                .collect(joining("-"));
    }

    /** The form to compare: {@code MOSSELKFERN}. No word begins another, so two codes never share one. */
    public static String normalise(String typed) {
        String capitals = Normalizer.normalize(Input.opaque("join_code", typed, MAX_TYPED), Normalizer.Form.NFKD)
                .toUpperCase(Locale.ROOT);
        return NOT_PART_OF_A_WORD.matcher(capitals).replaceAll("");
    }

    private static List<String> words() {
        try {
            return List.copyOf(Resources.readLines(Resources.getResource(JoinCodes.class, "words.txt"), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
