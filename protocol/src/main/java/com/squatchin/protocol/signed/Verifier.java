package com.squatchin.protocol.signed;

import com.nimbusds.jose.JOSEObject;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.util.Base64URL;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.json.Base64Url;
import java.text.ParseException;
import java.time.Instant;
import java.util.List;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;
import org.jspecify.annotations.Nullable;

/**
 * Checks the signed formats offline; safe to share between threads. Verify green lights and packages with the keys from
 * {@code GET /v1/keys}, and certificates and directives with the keys in the package. Whatever the input, a failure is
 * a {@link VerificationException}.
 */
public final class Verifier {
    private final List<Jwks.Key> keys;

    public Verifier(Jwks keys) {
        this.keys = List.copyOf(keys.keys());
    }

    /** Does not look at the expiry: only the server knows whether a green light still holds. */
    public Verified<GreenLightToken> greenLight(String jws) {
        return new Verified<>(open(jws, Kind.GREEN_LIGHT, GreenLightToken.class));
    }

    /** Also checks the certificate inside. Take {@code now} from {@code server_time}, as a phone's clock may be off. */
    public Verified<GamePackage> gamePackage(String jws, GameId expected, Instant now) {
        Kind kind = Kind.PACKAGE;
        GamePackage contents = open(jws, kind, GamePackage.class);
        kind.require(contents.gameId().equals(expected), "is for another game");
        kind.require(now.isBefore(contents.expiresAt()), "expired at " + contents.expiresAt());
        RoleCertificate certificate = new Verifier(contents.keys())
                .roleCertificate(contents.roleCertificate(), expected)
                .payload();
        kind.require(certificate.gameMemberId().equals(contents.gameMemberId()), "holds another member's certificate");
        kind.require(certificate.role() == contents.role(), "and its certificate name different roles");
        return new Verified<>(contents);
    }

    public Verified<RoleCertificate> roleCertificate(String jws, GameId expected) {
        RoleCertificate certificate = open(jws, Kind.ROLE_CERTIFICATE, RoleCertificate.class);
        Kind.ROLE_CERTIFICATE.require(certificate.gameId().equals(expected), "is for another game");
        return new Verified<>(certificate);
    }

    /** An old directive still verifies: apply one only if its {@code sequence} is the highest so far. */
    public Verified<Directive> directive(String jws, GameId expected) {
        Kind kind = Kind.DIRECTIVE;
        Directive directive = open(jws, kind, Directive.class);
        kind.require(directive.gameId().equals(expected), "is for another game");
        if (directive.type() == Directive.Type.BOOT) {
            kind.require(directive.gameMemberId() != null, "lacks the field game_member_id");
            kind.require(directive.reasonCode() != null, "lacks the field reason_code");
        }
        return new Verified<>(directive);
    }

    private <T> T open(String text, Kind kind, Class<T> type) {
        JWSObject jws = parse(text, kind);
        JWSHeader header = jws.getHeader();
        kind.require(header.getAlgorithm().getName().equals(Signer.ALGORITHM), "is not signed with alg EdDSA");
        kind.require(kind.typ.equals(String.valueOf(header.getType())), "does not have the typ " + kind.typ);
        kind.require(header.getCriticalParams() == null, "has a crit header that is not understood");
        kind.require(
                isSigned(jws, key(header.getKeyID(), kind)),
                "has a wrong signature: it was altered, or signed by someone else");
        return Payloads.read(jws.getPayload().toBytes(), kind, type);
    }

    private static JWSObject parse(String text, Kind kind) {
        JOSEObject parsed;
        try {
            parsed = JOSEObject.parse(text);
        } catch (ParseException | RuntimeException e) {
            // The parser's unchecked exceptions, too, mean only that the text is malformed.
            throw kind.refusal("is not a compact JWS");
        }
        if (parsed instanceof JWSObject jws) {
            return jws;
        }
        throw kind.refusal("is not signed with alg EdDSA");
    }

    private Ed25519PublicKeyParameters key(@Nullable String keyId, Kind kind) {
        Jwks.Key key = keys.stream()
                .filter(candidate -> candidate.kid().equals(keyId))
                .findFirst()
                .orElseThrow(() -> kind.refusal("names an unknown kid: none of the trusted keys signed it"));
        try {
            return new Ed25519PublicKeyParameters(Base64Url.decode(key.x()));
        } catch (IllegalArgumentException e) {
            throw kind.refusal("names a key that is not an Ed25519 public key");
        }
    }

    private static boolean isSigned(JWSObject jws, Ed25519PublicKeyParameters key) {
        byte[] input = jws.getSigningInput();
        byte[] signature = jws.getSignature().decode();
        // The decoder skips stray characters and spare bits, which would let an altered text pass.
        return signature.length == Ed25519.SIGNATURE_SIZE
                && Base64URL.encode(signature).equals(jws.getSignature())
                && key.verify(Ed25519.Algorithm.Ed25519, null, input, 0, input.length, signature, 0);
    }
}
