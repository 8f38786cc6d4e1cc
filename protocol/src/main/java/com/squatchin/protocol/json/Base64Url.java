package com.squatchin.protocol.json;

import java.util.Base64;

/** Binary values travel as base64url without padding. */
public final class Base64Url {
    private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();

    private Base64Url() {}

    public static String encode(byte[] bytes) {
        return ENCODER.encodeToString(bytes);
    }

    /** Decodes the text, or throws {@link IllegalArgumentException} if it is not base64url. */
    public static byte[] decode(String text) {
        return Base64.getUrlDecoder().decode(text);
    }
}
