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
import static com.squatchin.protocol.signed.Samples.signedPackage;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.json.Base64Url;
import com.squatchin.protocol.json.Json;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SignerTest {
    @Test
    void keyIdIsTheThumbprintOfTheExampleKeyInRfc8037() {
        Signer signer = new Signer(Base64Url.decode("nWGxne_9WmC6hEr0kuwsxERJxWl7MmkZcDusAxyuf2A"));

        assertThat(signer.publicKey().x()).isEqualTo("11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo");
        assertThat(signer.keyId()).isEqualTo("kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k");
    }

    @Test
    void everyFormatVerifiesWithTheJdksOwnEd25519() throws GeneralSecurityException {
        byte[] x509 = HexFormat.of()
                .parseHex("302a300506032b6570032100"
                        + HexFormat.of()
                                .formatHex(Base64Url.decode(SIGNER.publicKey().x())));
        Signature jdk = Signature.getInstance("Ed25519", "SunEC");
        jdk.initVerify(KeyFactory.getInstance("Ed25519", "SunEC").generatePublic(new X509EncodedKeySpec(x509)));
        Map<String, String> byTyp = Map.of(
                "squatchin-green-light+jwt", SIGNER.sign(greenLight()),
                "squatchin-role+jwt", SIGNER.sign(certificate(MEMBER, Role.HUNTER, null)),
                "squatchin-package+jwt", signedPackage(),
                "squatchin-directive+jwt", SIGNER.sign(directive(Directive.Type.PAUSE)));

        for (Map.Entry<String, String> signed : byTyp.entrySet()) {
            String[] parts = signed.getValue().split("\\.", -1);
            jdk.update((parts[0] + "." + parts[1]).getBytes(US_ASCII));
            assertThat(jdk.verify(Base64Url.decode(parts[2])))
                    .as(signed.getKey())
                    .isTrue();
            assertThat(Json.read(Base64Url.decode(parts[0]), JsonNode.class))
                    .isEqualTo(Json.mapper()
                            .valueToTree(Map.of("alg", "EdDSA", "kid", SIGNER.keyId(), "typ", signed.getKey())));
        }
    }

    @Test
    void certificatesHaveOneLengthWhateverTheRoleAndMemberKey() {
        String memberKey = SIGNER.publicKey().x();

        Stream<Integer> lengths = Stream.of(Role.values())
                .flatMap(role -> Stream.of(certificate(MEMBER, role, null), certificate(MEMBER, role, memberKey)))
                .map(certificate -> SIGNER.sign(certificate).length());

        assertThat(lengths.distinct()).hasSize(1);
    }

    @Test
    void aGamesPackagesHaveOneRoundedLengthAndKeepTheirOrder() {
        List<String> names =
                IntStream.range(0, 80).mapToObj(length -> "\"🌲".repeat(length)).toList();

        List<String> signed = SIGNER.sign(names.stream()
                .map(name -> gamePackage(name.length() % 2 == 0 ? Role.HUNTER : Role.SQUATCH, name))
                .toList());

        assertThat(signed.stream().map(String::length).distinct()).hasSize(1);
        assertThat(Base64Url.decode(signed.get(0).split("\\.", -1)[1]).length % 256)
                .isZero();
        assertThat(signed)
                .map(jws -> new Verifier(KEYS)
                        .gamePackage(jws, GAME, NOW)
                        .payload()
                        .route()
                        .get(0)
                        .name())
                .isEqualTo(names);
    }

    @Test
    void whatCannotBePaddedToLengthIsNotSigned() {
        assertThatThrownBy(() -> SIGNER.sign(certificate(MEMBER, Role.HUNTER, "k".repeat(200))))
                .hasMessageContaining("longer than");
        assertThatThrownBy(() -> SIGNER.sign(new RoleCertificate(1, GAME, MEMBER, Role.HUNTER, null, "00")))
                .hasMessageContaining("padding");
    }

    @Test
    void printingShowsNeitherRoleNorRoute() {
        GamePackage contents = gamePackage(Role.SQUATCH, "Old Cedar");

        assertThat(List.of(contents, contents.route(), certificate(MEMBER, Role.SQUATCH, null))
                        .toString())
                .doesNotContainIgnoringCase("squatch", "Cedar", "0.25", contents.roleCertificate());
    }
}
