package com.squatchin.api.stored;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.squatchin.api.admin.Keys;
import com.squatchin.api.support.ApiTest;
import com.squatchin.api.support.Handset;
import com.squatchin.api.support.Table;
import com.squatchin.api.support.User;
import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.json.Json;
import com.squatchin.protocol.moderation.Order;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Makes a database for {@link StoredDatabaseTest}, which says how to run it. Its name keeps it out of the suite. */
class DatabaseRecorder extends ApiTest {
    private static final String PASSWORD = "three owls share one branch";

    @Test
    void record() throws IOException, InterruptedException {
        site.operator()
                .post("/v1/auth/register", Map.of("username", "ranger", "password", PASSWORD))
                .is(201);
        String serverKey = Keys.holder(site, "server").headers().get("X-Api-Key");
        Table lobby = site.aLobbyOf(2);

        Table completed = site.aGameOf(4);
        Set<MemberId> squatches = completed.players().stream()
                .filter(player -> completed.download(player).role() == Role.SQUATCH)
                .map(completed::member)
                .collect(toSet());
        String commitment = completed.download(completed.creator()).dealCommitment();
        completed.completed();

        Table paused = site.aGameOf(5);
        User player = paused.player(1);
        String signedPackage = player.get(paused.path("/bootstrap")).is(200).text("/package");
        new Handset(player, paused).send(Handset.event(Map.of())).is(200);
        paused.moderator()
                .post(paused.path("/moderation/announce"), Order.announcing("Rain is coming"))
                .is(200);
        paused.remove(paused.player(4)).is(200);
        paused.order("pause").is(200);

        Path folder = Files.createDirectories(Path.of("target", "databases"));
        Files.writeString(folder.resolve("next.sql"), dump());
        Keepsake keepsake = new Keepsake(
                clock.instant().plusSeconds(1),
                server.environment().get("SQUATCHIN_MASTER_KEY"),
                "ranger",
                PASSWORD,
                completed.creator().session().refreshToken().reveal(),
                player.session().secret().reveal(),
                serverKey,
                site.poster().greenLightToken().reveal(),
                lobby.joinCode(),
                paused.id(),
                signedPackage,
                completed.id(),
                commitment,
                squatches);
        Files.writeString(
                folder.resolve("next.json"), Json.mapper().valueToTree(keepsake).toPrettyString() + "\n");
    }

    /** Without comments, and without the commands that only psql knows. */
    private static String dump() throws IOException, InterruptedException {
        Process dump = new ProcessBuilder(
                        "pg_dump",
                        "--no-owner",
                        "--no-privileges",
                        "--rows-per-insert=1000",
                        server.environment().get("SQUATCHIN_DATABASE_URL"))
                .redirectErrorStream(true)
                .start();
        String sql = new String(dump.getInputStream().readAllBytes(), UTF_8);
        assertThat(dump.waitFor()).as(sql).isZero();
        return sql.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("--") && !line.startsWith("\\"))
                .collect(joining("\n", "", "\n"));
    }
}
