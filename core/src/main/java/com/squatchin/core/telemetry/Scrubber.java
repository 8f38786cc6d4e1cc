package com.squatchin.core.telemetry;

import java.util.regex.Pattern;

/** Takes out of an app's text whatever could be a credential, an address or a position. */
final class Scrubber {
    private static final Pattern PRIVATE = Pattern.compile(String.join(
            "|",
            "(?i:bearer)\\s+\\S+",
            "(?i:password|secret|token|ticket|grant|key|code|lat|latitude|lon|lng|longitude)[\"']?\\s?[=:]\\s?[\"']?[^\\s\"'&;)}]+",
            "eyJ[\\w.-]*+", // A JWS
            "(?<![\\w-])(?=[\\w-]{0,99}[\\d_-])[\\w-]{22,}+", // A token, a code or an id, unlike a long class name
            "\\b[A-Z0-9]{3,9}(?:-[A-Z0-9]{3,9}){2}\\b", // A join or entry code
            "(?<![\\w.+-])[\\w.+-]++@[\\w.-]++", // An email address
            "\\b\\p{XDigit}{2}(?::\\p{XDigit}{2}){5}\\b", // A nearby device
            "-?(?<![\\d.])\\d{1,3}[.,]\\d{3,}+(?!\\.\\d)", // Decimal degrees
            "\\d{1,3}°[\\d\\s.'\"′″]*+")); // Degrees, minutes and seconds

    private static final Pattern CONSTANT = Pattern.compile("[A-Za-z_.]+");
    /** Only a third part may be long, as a build number is: a long second one could be decimal degrees. */
    private static final Pattern VERSION =
            Pattern.compile("v?\\d{1,4}(\\.\\d{1,2}(\\.\\d{1,9}){0,2})?([-+ ][\\w()+ -]+(\\.\\d{1,2})?)?|[\\w-]+");

    private Scrubber() {}

    static boolean isVersion(String text) {
        return text.length() <= 40 && VERSION.matcher(text).matches();
    }

    /** For a field that should hold a constant or a version, either of which can look like a token. */
    static String scrubCode(String text) {
        return CONSTANT.matcher(text).matches() || (text.contains(".") && isVersion(text)) ? text : scrub(text);
    }

    static String scrub(String text) {
        return PRIVATE.matcher(text).replaceAll("[removed]");
    }
}
