package com.squatchin.api.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.squatchin.api.support.Answer;
import com.squatchin.api.support.ApiTest;
import com.squatchin.api.support.Server;
import com.squatchin.api.support.Table;
import com.squatchin.api.support.User;
import com.squatchin.protocol.error.ErrorCode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OverloadTest extends ApiTest {
    @Test
    void aFullInstanceShedsEverythingButModeration() throws IOException {
        Table table = site.aGameOf(4);
        try (Server small = server.twin(Map.of("SQUATCHIN_MAX_REQUESTS", "2", "SQUATCHIN_ROLE", "api"));
                HeldRequest first = HeldRequest.at(small);
                HeldRequest second = HeldRequest.at(small)) {
            Answer shed = table.player(1).at(small).get(table.path("")).is(ErrorCode.UNAVAILABLE);
            assertThat(shed.header("Retry-After")).contains("1");
            table.moderator().at(small).post(table.path("/moderation/pause")).is(200);

            assertThat(List.of(first.finish(), second.finish())).allMatch(status -> status.contains("201"));
            await().untilAsserted(
                            () -> table.player(1).at(small).get(table.path("")).is(200));
        }
    }

    @Test
    void moderationGetsThroughWhenEveryDatabaseConnectionIsTaken() {
        Table table = site.aGameOf(4);
        try (Server small = server.twin(Map.of("SQUATCHIN_DATABASE_POOL_SIZE", "4", "SQUATCHIN_ROLE", "api"))) {
            Phaser holders = new Phaser(5);
            for (int i = 0; i < 4; i++) {
                new Thread(() -> small.core().db.useTransaction(() -> {
                            holders.arriveAndAwaitAdvance();
                            holders.arriveAndAwaitAdvance();
                        }))
                        .start();
            }
            holders.arriveAndAwaitAdvance();
            try {
                User player = table.player(1).at(small);
                await().untilAsserted(() -> player.get(table.path("/members"))
                        .is(ErrorCode.UNAVAILABLE)
                        .naming("not keeping up"));
                table.moderator()
                        .at(small)
                        .post(table.path("/moderation/pause"))
                        .is(200);
            } finally {
                holders.arrive();
            }
        }
    }

    @Test
    void aCrowdOfTwoHundredJoiningAtOnceIsNotShed() {
        Table table = site.aLobbyOf(1, Map.of("max_players", 200));
        List<Supplier<Integer>> joins = Stream.generate(server::guest)
                .limit(199)
                .<Supplier<Integer>>map(guest -> () -> table.join(guest).status())
                .toList();

        assertThat(atOnce(joins)).containsOnly(201);
    }

    @Test
    void aStoppingInstanceFinishesTheRequestsThatItHasBegun() throws IOException {
        Server leaving = server.twin(Map.of("SQUATCHIN_ROLE", "api"));
        User probe = new User(leaving.service().privateUrl(), null, Map.of());
        try (HeldRequest begun = HeldRequest.at(leaving)) {
            CompletableFuture<Void> stopped = CompletableFuture.runAsync(leaving::close);
            await().untilAsserted(
                            () -> assertThat(probe.get("/health/ready").is(503).text("/status"))
                                    .isEqualTo("stopping"));

            assertThat(begun.finish()).contains("201");
            stopped.join();
        }
    }
}
