package com.squatchin.protocol.signed;

import com.squatchin.protocol.json.Base64Url;
import org.bouncycastle.crypto.digests.SHA256Digest;

/** The hash behind deal commitments and entry verifiers. */
public final class Sha256 {
    private Sha256() {}

    public static String base64Url(byte[] bytes) {
        SHA256Digest digest = new SHA256Digest();
        byte[] hash = new byte[digest.getDigestSize()];
        digest.update(bytes, 0, bytes.length);
        digest.doFinal(hash, 0);
        return Base64Url.encode(hash);
    }
}
