package com.squatchin.protocol.signed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.squatchin.protocol.id.GameId;

/** How a phone knows offline that it scanned the right sign, though its package does not hold the sign's code. */
public final class SignCodes {
    private static final String QR_PREFIX = "squatchin:sign:";

    private SignCodes() {}

    /** What the sign's QR code says. */
    public static String qrText(String signCode) {
        return QR_PREFIX + signCode;
    }

    public static String entryVerifier(GameId gameId, int round, String signCode) {
        return Sha256.base64Url((gameId + "." + round + "." + signCode).getBytes(UTF_8));
    }

    /** Whether the scanned text is the QR code on this stop's sign. */
    public static boolean matches(String scanned, GameId gameId, GamePackage.Stop stop) {
        return scanned.startsWith(QR_PREFIX)
                && entryVerifier(gameId, stop.round(), scanned.substring(QR_PREFIX.length()))
                        .equals(stop.entryVerifier());
    }
}
