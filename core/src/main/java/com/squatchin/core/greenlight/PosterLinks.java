package com.squatchin.core.greenlight;

import com.squatchin.core.input.Input;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the token or entry code in what a player scanned or pasted. */
final class PosterLinks {
    private static final int MAX_LENGTH = 4096;
    private static final Pattern TOKEN = Pattern.compile("eyJ[\\w-]++\\.[\\w-]++\\.[\\w-]++");
    private static final Pattern BEFORE_LAST_PART = Pattern.compile("^.*[/#=:](?=.)");

    private PosterLinks() {}

    /** A link holds a token anywhere, since apps that pass links on add to them, or else ends in an entry code. */
    static String unwrap(String presented) {
        String text = Input.opaque("green_light_token", presented, MAX_LENGTH).strip();
        if (!text.contains("/") && !text.contains(":")) {
            return text;
        }
        Matcher token = TOKEN.matcher(text);
        return token.find() ? token.group() : BEFORE_LAST_PART.matcher(text).replaceFirst("");
    }
}
