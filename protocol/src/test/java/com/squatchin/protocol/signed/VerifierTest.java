package com.squatchin.protocol.signed;

import static com.squatchin.protocol.signed.Samples.GAME;
import static com.squatchin.protocol.signed.Samples.KEYS;
import static com.squatchin.protocol.signed.Samples.MEMBER;
import static com.squatchin.protocol.signed.Samples.NOW;
import static com.squatchin.protocol.signed.Samples.SIGNER;
import static com.squatchin.protocol.signed.Samples.certificate;
import static com.squatchin.protocol.signed.Samples.directive;
import static com.squatchin.protocol.signed.Samples.gamePackage;
import static com.squatchin.protocol.signed.Samples.greenLight;
import static com.squatchin.protocol.signed.Samples.member;
import static com.squatchin.protocol.signed.Samples.signedPackage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.json.Base64Url;
import com.squatchin.protocol.json.Json;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
    private static final String PACKAGE = signedPackage();

    private final Verifier verifier = new Verifier(KEYS);

    @Test
    void whatWasSignedComesBack() {
        Directive pause = directive(Directive.Type.PAUSE);

        assertThat(verifier.greenLight(SIGNER.sign(greenLight())).payload()).isEqualTo(greenLight());
        assertThat(verifier.directive(SIGNER.sign(pause), GAME).payload()).isEqualTo(pause);
        assertThat(verifier.gamePackage(PACKAGE, GAME, NOW).payload())
                .usingRecursiveComparison()
                .ignoringFields("padding")
                .isEqualTo(gamePackage(Role.SQUATCH, "Old Cedar"));
    }

    @Test
    void noOtherFormatPassesAsAPackage() {
        assertPackageRefused(SIGNER.sign(directive(Directive.Type.PAUSE)), "typ");
        assertPackageRefused(SIGNER.sign(certificate(MEMBER, Role.HUNTER, null)), "typ");
        assertPackageRefused(SIGNER.sign(greenLight()), "typ");
    }

    @Test
    void nothingOfAnotherGamePasses() {
        GameId other = GameId.random();

        assertRefused(() -> verifier.gamePackage(PACKAGE, other, NOW), "another game");
        assertRefused(() -> verifier.directive(SIGNER.sign(directive(Directive.Type.PAUSE)), other), "another game");
        assertRefused(
                () -> verifier.roleCertificate(SIGNER.sign(certificate(MEMBER, Role.HUNTER, null)), other),
                "another game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "HS256"})
    void anyOtherAlgorithmIsRefused(String alg) {
        String unsigned =
                encode(Map.of("alg", alg, "kid", SIGNER.keyId(), "typ", Kind.PACKAGE.typ)) + "." + part(1) + ".";

        assertPackageRefused(alg.equals("none") ? unsigned : unsigned + part(2), "alg EdDSA");
    }

    @Test
    void anUnknownKeyIsRefused() {
        Signer stranger = new Signer(new byte[32]);

        assertPackageRefused(
                stranger.sign(List.of(gamePackage(Role.HUNTER, "Old Cedar"))).get(0), "unknown kid");
    }

    @Test
    void directivesStillVerifyAgainstThePackagesKeysAfterARotation() {
        Jwks fromPackage = verifier.gamePackage(PACKAGE, GAME, NOW).payload().keys();
        Directive resume = directive(Directive.Type.RESUME);
        Signer rotated = new Signer(new byte[32]);

        assertThat(new Verifier(fromPackage)
                        .directive(SIGNER.sign(resume), GAME)
                        .payload())
                .isEqualTo(resume);
        assertRefused(() -> new Verifier(fromPackage).directive(rotated.sign(resume), GAME), "unknown kid");
    }

    @Test
    void aPackageExpires() {
        assertRefused(() -> verifier.gamePackage(PACKAGE, GAME, NOW.plusSeconds(3600)), "expired");
    }

    @Test
    void anUnknownFormatIsRefusedAndAnUnknownFieldIsNot() {
        assertPackageRefused(resigned(payload -> payload.put("format", 2)), "unknown format");
        assertThat(verifier.gamePackage(resigned(payload -> payload.put("weather", "fog")), GAME, NOW)
                        .payload()
                        .gameId())
                .isEqualTo(GAME);
    }

    @Test
    void aMissingOrUnusableFieldIsNamed() {
        assertPackageRefused(resigned(payload -> payload.remove("route")), "route");
        assertPackageRefused(
                resigned(payload -> payload.withObjectProperty("rules").remove("round_count")), "round_count");
        assertPackageRefused(resigned(payload -> payload.withObject("/route/0").remove("node_id")), "node_id");
        assertPackageRefused(
                resigned(payload -> payload.withArrayProperty("roster").addNull()), "roster");
        assertPackageRefused(resigned(payload -> payload.put("role", "wizard")), "role");
        assertRefused(() -> verifier.directive(SIGNER.sign(directive(Directive.Type.BOOT)), GAME), "game_member_id");
    }

    @Test
    void aPackageMustAgreeWithItsCertificate() {
        assertPackageRefused(resigned(payload -> payload.put("role", "hunter")), "different roles");
        String borrowed = SIGNER.sign(certificate(member(2), Role.SQUATCH, null));
        assertPackageRefused(resigned(payload -> payload.put("role_certificate", borrowed)), "another member");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "..", "....", "a.b.c", "bnVsbA.e30.AA", "W10.e30.AA", "e30.e30.AA", "🌲.\0.\n"})
    void garbageIsRefused(String garbage) {
        assertPackageRefused(garbage, "not a compact JWS");
    }

    @Test
    void aSignatureHasOnlyOneSpelling() {
        char last = PACKAGE.charAt(PACKAGE.length() - 1);

        assertPackageRefused(PACKAGE + "=", "wrong signature");
        assertPackageRefused(PACKAGE.substring(0, PACKAGE.length() - 1) + (char) (last + 1), "wrong signature");
    }

    @Property(seed = "1", tries = 500)
    void changingAnyCharacterIsNoticed(
            @ForAll @IntRange(max = 9999) int place, @ForAll @IntRange(min = 1, max = 127) int flip) {
        char[] text = PACKAGE.toCharArray();
        text[place % text.length] ^= (char) flip;

        assertPackageRefused(new String(text), "The package");
    }

    private void assertPackageRefused(String jws, String cause) {
        assertRefused(() -> verifier.gamePackage(jws, GAME, NOW), cause);
    }

    private static void assertRefused(ThrowingCallable check, String cause) {
        assertThatThrownBy(check).isInstanceOf(VerificationException.class).hasMessageContaining(cause);
    }

    /** The sample package with a changed payload and a good signature. */
    private static String resigned(Consumer<ObjectNode> change) {
        ObjectNode payload = Json.read(Base64Url.decode(part(1)), ObjectNode.class);
        change.accept(payload);
        return Samples.withSignature(part(0) + "." + encode(payload));
    }

    private static String part(int index) {
        return PACKAGE.split("\\.", -1)[index];
    }

    private static String encode(Object json) {
        return Base64Url.encode(Json.bytes(json));
    }
}
