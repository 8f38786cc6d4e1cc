package com.squatchin.api.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.squatchin.api.support.Answer;
import com.squatchin.api.support.ApiTest;
import com.squatchin.api.support.Table;
import com.squatchin.core.game.Tally;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.result.FinalState;
import com.squatchin.protocol.result.ResultReceipt;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Writes that arrive together share a commit, and must not share each other's troubles. */
class SharedCommitTest extends ApiTest {
    @Test
    void aLockedGameHoldsUpOnlyItsOwnJoiners() {
        Table locked = site.aLobbyOf(1);
        Table free = site.aLobbyOf(1);
        List<Supplier<Answer>> heldUp = joins(locked, 6);
        List<Supplier<Answer>> others = joins(free, 20);

        CompletableFuture<List<Answer>> waiting = server.core().db.inTransaction(() -> {
            server.core().games.lock(locked.id());
            CompletableFuture<List<Answer>> joiners = CompletableFuture.supplyAsync(() -> atOnce(heldUp));
            assertThat(atOnce(others)).allMatch(answer -> answer.status() == 201);
            assertThat(joiners).isNotDone();
            return joiners;
        });

        assertThat(waiting.join()).allMatch(answer -> answer.status() == 201);
        assertThat(locked.stored().tally().memberCount()).isEqualTo(7);
        assertThat(free.stored().tally().memberCount()).isEqualTo(21);
    }

    @Test
    void eachOfACrowdGetsTheirOwnSeatPackageAndReceipt() {
        Table game = site.aLobbyOf(1, Map.of("max_players", 60));
        atOnce(joins(game, 59)).forEach(answer -> answer.is(201));
        game.started();

        atOnce(game.players().stream()
                        .<Supplier<Boolean>>map(player -> () -> {
                            assertThat(game.download(player).gameMemberId()).isEqualTo(game.member(player));
                            return game.report(player, FinalState.SURVIVED, 3)
                                    .is(201)
                                    .as(ResultReceipt.class)
                                    .gameMemberId()
                                    .equals(game.member(player));
                        })
                        .toList())
                .forEach(own -> assertThat(own).isTrue());

        assertThat(game.reaches(GameState.COMPLETED).stored().tally()).isEqualTo(new Tally(60, 60, 60));
    }

    private static List<Supplier<Answer>> joins(Table game, int players) {
        return Stream.generate(server::guest)
                .limit(players)
                .<Supplier<Answer>>map(player -> () -> game.join(player))
                .toList();
    }
}
