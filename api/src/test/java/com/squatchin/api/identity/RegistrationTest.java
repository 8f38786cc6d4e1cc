package com.squatchin.api.identity;

import static org.assertj.core.api.Assertions.assertThat;

import com.squatchin.api.support.Answer;
import com.squatchin.api.support.Table;
import com.squatchin.api.support.User;
import com.squatchin.protocol.account.Player;
import com.squatchin.protocol.account.SignInRequest;
import com.squatchin.protocol.account.SignedIn;
import com.squatchin.protocol.error.ErrorCode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RegistrationTest extends Doors {
    @Test
    void aGuestWhoRegistersKeepsEverythingButTheSecret() {
        Table game = server.aSite().aLobbyOf(2);
        User guest = game.player(1);
        SignInRequest bySecret = SignInRequest.returningGuest(guest.session().secret(), null);
        User otherPhone = as(visitor, visitor.post("/v1/auth/session", bySecret).is(200));

        Player player = register(guest, name, null).is(201).as(SignedIn.class).player();

        assertThat(player)
                .extracting(Player::id, Player::displayName, Player::guest)
                .containsExactly(guest.id(), "Player 1", false);
        game.join(as(visitor, signIn(visitor, name, PASSWORD).is(200))).is(ErrorCode.ALREADY_JOINED);
        visitor.post("/v1/auth/session", bySecret).is(ErrorCode.INVALID_CREDENTIALS);
        assertSignedOut(otherPhone);
        register(guest, name + "2", null).is(ErrorCode.ALREADY_REGISTERED);
    }

    @Test
    void aNewUsernameNeedsAFreshProof() {
        User registered = registered();
        clock.advance(Duration.ofMinutes(6));

        registered
                .patch("/v1/me", Map.of("username", name, "display_name", "Moss"))
                .is(200);
        registered.patch("/v1/me", Map.of("username", "new-" + name)).is(ErrorCode.REAUTHENTICATION_REQUIRED);
        registered
                .patch("/v1/me", Map.of("username", "new-" + name, "current_password", PASSWORD))
                .is(200);
    }

    @Test
    void anUpgradeWhoseReplyWasLostCanBeSentAgain() {
        User guest = guest().with("Idempotency-Key", "upgrade");

        Answer first = register(guest, name, null).is(201);

        assertThat(register(guest, name, null).is(201).text("/refresh_token")).isEqualTo(first.text("/refresh_token"));
    }

    @Test
    void everySpellingOfAUsernameIsTheOneUsername() {
        register(visitor, "Élan", null).is(201);

        for (String spelling : List.of("élan ", "e\u0301lan", "él\u200Ban")) {
            register(visitor, spelling, null).is(ErrorCode.USERNAME_TAKEN);
        }
        register(guest(), "ÉLAN", null).is(ErrorCode.USERNAME_TAKEN);
        registered().patch("/v1/me", Map.of("username", "élan")).is(ErrorCode.USERNAME_TAKEN);
    }

    @Test
    void badDetailsAreRefusedByName() {
        register(visitor, "a＠example.org", null).is(400).naming("username");
        visitor.post("/v1/auth/register", Map.of("username", name, "password", "fourteen chars"))
                .is(400)
                .naming("password");
        for (String bad : List.of(
                "",
                "nobody",
                "a@example.org\r\nBcc: b@example.org",
                "A <a@example.org>",
                "a@example.org,b@example.org",
                "a(note)@example.org",
                "a@[127.0.0.1]")) {
            register(visitor, name, bad).is(400).naming("email");
        }
    }

    @Test
    void aNewPasswordNeedsTheOldOneAndEndsTheOtherSessions() {
        User user = registered();
        User otherPhone = as(visitor, signIn(visitor, name, PASSWORD).is(200));

        user.patch("/v1/me", Map.of("password", NEW_PASSWORD)).is(400).naming("current_password");
        user.patch("/v1/me", Map.of("password", NEW_PASSWORD, "current_password", "wrong"))
                .is(ErrorCode.INVALID_CREDENTIALS);
        user.patch("/v1/me", Map.of("password", NEW_PASSWORD, "current_password", PASSWORD, "username", name + "2"))
                .is(200);

        assertSignedOut(otherPhone);
        assertThat(user.get("/v1/me").is(200).text("/username")).isEqualTo(name + "2");
        signIn(visitor, name + "2", NEW_PASSWORD).is(200);
        assertThat(server.dump()).doesNotContain(PASSWORD, NEW_PASSWORD);
    }

    @Test
    void aNewEmailNeedsAFreshProofAndStartsUnverified() {
        User user = verified();
        clock.advance(Duration.ofMinutes(6));

        user.patch("/v1/me", Map.of("email", "x" + email)).is(ErrorCode.REAUTHENTICATION_REQUIRED);
        Answer changed = user.patch("/v1/me", Map.of("email", "x" + email, "current_password", PASSWORD))
                .is(200);
        Answer removed = user.patch("/v1/me", Map.of("email", "", "current_password", PASSWORD))
                .is(200);

        assertThat(changed.text("/email_verified")).isEqualTo("false");
        assertThat(removed.as(Player.class).email()).isNull();
    }

    @Test
    void aGuestChangesOnlyTheDisplayName() {
        User guest = guest();

        assertThat(guest.patch("/v1/me", Map.of("display_name", "Mossback"))
                        .is(200)
                        .text("/display_name"))
                .isEqualTo("Mossback");
        guest.patch("/v1/me", Map.of("username", name)).is(ErrorCode.RULE_VIOLATED);
        guest.patch("/v1/me", Map.of("roles", List.of("administrator"))).is(400).naming("roles");
    }

    @Test
    void tenRefreshesAtOnceAllSucceed() {
        User guest = guest();
        clock.advance(Duration.ofHours(2));

        assertThat(together(10, () -> guest.refreshed().get("/v1/me").status())).containsOnly(200);
    }
}
