package com.squatchin.core.identity;

import java.text.Normalizer;
import java.util.Locale;

/** Says when two spellings are one username. */
final class Usernames {
    private Usernames() {}

    static String key(String username) {
        return Normalizer.normalize(
                Normalizer.normalize(username, Normalizer.Form.NFKC)
                        .strip()
                        .toUpperCase(Locale.ROOT)
                        .toLowerCase(Locale.ROOT),
                Normalizer.Form.NFKC);
    }
}
