package com.squatchin.protocol.signed;

import static com.squatchin.protocol.signed.Samples.GAME;
import static com.squatchin.protocol.signed.Samples.gamePackage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.json.Base64Url;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.junit.jupiter.api.Test;

class SignCodesTest {
    private final GamePackage.Stop stop =
            gamePackage(Role.HUNTER, "Old Cedar").route().get(0);

    @Test
    void theVerifierHashesGameRoundAndCode() throws NoSuchAlgorithmException {
        byte[] hash = MessageDigest.getInstance("SHA-256")
                .digest("00000000-0000-0001-0000-000000000001.3.code".getBytes(UTF_8));

        assertThat(SignCodes.entryVerifier(GAME, 3, "code")).isEqualTo(Base64Url.encode(hash));
    }

    @Test
    void onlyTheStopsOwnSignMatches() {
        assertThat(SignCodes.qrText("code")).isEqualTo("squatchin:sign:code");
        assertThat(SignCodes.matches("squatchin:sign:code", GAME, stop)).isTrue();
        assertThat(SignCodes.matches("squatchin:sign:other", GAME, stop)).isFalse();
        assertThat(SignCodes.matches("code", GAME, stop)).isFalse();
        assertThat(SignCodes.matches("squatchin:sign:code", GameId.random(), stop))
                .isFalse();
    }
}
