package com.squatchin.api.console.web;

import java.util.Locale;

/** Codes and counts as people read them. */
public final class Words {
    private Words() {}

    /** {@code green_light.issue} reads "Green light issue". */
    public static String of(String code) {
        String words = code.replace('_', ' ').replace('.', ' ').toLowerCase(Locale.ROOT);
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    public static String of(Enum<?> constant) {
        return of(constant.name());
    }

    public static String channel(String code) {
        return switch (code) {
            case "rest" -> "REST";
            case "api_key" -> "API key";
            default -> of(code);
        };
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }
}
