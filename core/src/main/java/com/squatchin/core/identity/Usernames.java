package com.squatchin.core.identity;

import com.squatchin.core.db.Failures;
import com.squatchin.core.input.Input;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says what can be a username, and when two spellings of a username or an email address are one. */
public final class Usernames {
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern SPACES = Pattern.compile("\\p{Z}+");

    private Usernames() {}

    static String checked(String username) {
        String name = Input.name("username", username);
        if (isEmail(key(name))) {
            throw Input.invalid("username", "must not hold an @, which marks a login as an email address");
        }
        return name;
    }

    static boolean isEmail(String key) {
        return key.contains("@");
    }

    public static String key(String login) {
        String plain = Normalizer.normalize(INVISIBLE.matcher(login).replaceAll(""), Normalizer.Form.NFKC);
        return Normalizer.normalize(
                SPACES.matcher(plain)
                        .replaceAll(" ")
                        .strip()
                        .toUpperCase(Locale.ROOT)
                        .toLowerCase(Locale.ROOT),
                Normalizer.Form.NFKC);
    }

    static @Nullable String optionalKey(@Nullable String login) {
        return login == null ? null : key(login);
    }

    /** Runs a write that sets a username, and turns a clash into the refusal that says so. */
    static void claiming(Runnable write) {
        try {
            write.run();
        } catch (RuntimeException e) {
            throw Failures.isDuplicate(e) ? new Refusal(ErrorCode.USERNAME_TAKEN, "That username is taken.") : e;
        }
    }
}
