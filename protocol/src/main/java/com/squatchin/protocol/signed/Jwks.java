package com.squatchin.protocol.signed;

import java.util.List;

/** Public signing keys, as a JSON Web Key Set. */
public record Jwks(List<Key> keys) {
    /** An Ed25519 public key; {@code x} holds its 32 bytes. */
    public record Key(String kty, String crv, String kid, String x, String use, String alg) {}
}
