package com.squatchin.protocol.signed;

import com.nimbusds.jose.JOSEObject;
import com.nimbusds.jose.util.Base64URL;
import java.text.ParseException;

/**
 * What a text says that it is, before anything is checked: enough to choose the {@link Verifier}'s method for a scanned
 * or saved text, and no more to be trusted than the text.
 */
public record Claim(Kind kind, Base64URL payload) {
    public static Claim of(String jws) {
        JOSEObject parsed;
        try {
            parsed = JOSEObject.parse(jws);
        } catch (ParseException | RuntimeException e) {
            throw new VerificationException("The text is not a compact JWS: three base64url parts joined by dots.", e);
        }
        for (Kind kind : Kind.values()) {
            if (kind.typ.equals(String.valueOf(parsed.getHeader().getType()))) {
                return new Claim(kind, parsed.getParsedParts()[1]);
            }
        }
        throw new VerificationException("The JWS has a typ that is none of Squatchin's.");
    }

    /** Prints no payload, since that may hold a role. */
    @Override
    public String toString() {
        return "Claim[" + kind + "]";
    }
}
