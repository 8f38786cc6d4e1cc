package com.squatchin.protocol.signed;

/** The signed formats. One key signs them all, so only the {@code typ} keeps one from passing as another. */
public enum Kind {
    GREEN_LIGHT("squatchin-green-light+jwt", "green light"),
    ROLE_CERTIFICATE("squatchin-role+jwt", "role certificate"),
    PACKAGE("squatchin-package+jwt", "package"),
    DIRECTIVE("squatchin-directive+jwt", "directive");

    final String typ;
    private final String noun;

    Kind(String typ, String noun) {
        this.typ = typ;
        this.noun = noun;
    }

    VerificationException refusal(String cause) {
        return new VerificationException("The " + noun + " " + cause + ".");
    }

    void require(boolean holds, String cause) {
        if (!holds) {
            throw refusal(cause);
        }
    }
}
