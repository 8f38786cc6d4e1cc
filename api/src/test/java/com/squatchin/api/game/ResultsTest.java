package com.squatchin.api.game;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.squatchin.api.support.Table;
import com.squatchin.api.support.User;
import com.squatchin.protocol.deal.Deal;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.json.Base64Url;
import com.squatchin.protocol.json.Json;
import com.squatchin.protocol.result.FinalState;
import com.squatchin.protocol.result.ResultReceipt;
import com.squatchin.protocol.result.Summary;
import com.squatchin.protocol.signed.GamePackage;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsTest extends WithoutWorkflows {
    private final Table game = backstage(site.aLobbyOf(4)).played();

    @Test
    void theFirstPlayerOutWatchesWhileTheGameGoesOn() {
        game.report(game.player(1), FinalState.ELIMINATED, 0).is(201);

        assertThat(server.core().deadlines.enforce(game.id()).state()).isEqualTo(GameState.ACTIVE);
        assertThat(game.creator().get(game.path("/members")).json().findValuesAsText("member_state"))
                .containsExactlyInAnyOrder("spectator", "active", "active", "active");
        game.creator().get(game.path("/summary")).is(ErrorCode.GAME_NOT_COMPLETE);
        site.administrator().get(game.path("/summary")).is(ErrorCode.GAME_NOT_COMPLETE);
    }

    @Test
    void playEndsWhenMoreThanHalfHaveDoneEveryRound() {
        game.report(game.player(0), FinalState.SURVIVED, 3).is(201);
        game.report(game.player(1), FinalState.SURVIVED, 3).is(201);
        assertThat(game.stored().state()).isEqualTo(GameState.ACTIVE);

        game.report(game.player(2), FinalState.SURVIVED, 3).is(201);

        assertThat(game.stored().state()).isEqualTo(GameState.COMPLETING);
    }

    @Test
    void aPausedGameStoresResultsAndEndsOnlyWhenAllAreIn() {
        game.order("pause").is(200);
        game.players()
                .subList(0, 3)
                .forEach(player -> game.report(player, FinalState.SURVIVED, 3).is(201));
        assertThat(game.stored().state()).isEqualTo(GameState.PAUSED);

        game.report(game.player(3), FinalState.WITHDREW, 1).is(201);

        assertThat(game.stored().state()).isEqualTo(GameState.COMPLETING);
    }

    @Test
    void theSameResultAgainIsFineAndADifferentOneIsFlagged() {
        User player = game.creator();
        game.report(player, FinalState.SURVIVED, 3).is(201);
        ObjectNode again = result(player)
                .put("submitted_at", clock.instant().plusSeconds(99).toString());
        again.putArray("role_receipt_hashes").add("b").add("a");

        player.post(game.path("/results"), again).is(200);
        assertThat(backstage(game).rowsIn("flag")).isZero();
        player.with("Idempotency-Key", "other")
                .post(game.path("/results"), again.put("correct_guesses", 2))
                .is(ErrorCode.RESULT_CONFLICT);

        assertThat(backstage(game).rowsIn("flag")).isEqualTo(1);
        assertThat(game.stored().tally().reportedCount()).isEqualTo(1);
    }

    @Test
    void aResultForAnotherMemberOrGameIsRefused() {
        User player = game.creator();

        player.post(game.path("/results"), result(game.player(1))).is(ErrorCode.FORBIDDEN);
        player.post(
                        game.path("/results"),
                        result(player).put("game_id", UUID.randomUUID().toString()))
                .is(ErrorCode.FORBIDDEN);
        server.guest().post(game.path("/results"), result(player)).is(ErrorCode.NOT_FOUND);

        assertThat(backstage(game).rowsIn("result")).isZero();
    }

    @Test
    void aPhoneWhoseClockIsHoursOffIsHeardAndToldTheTime() {
        ObjectNode early = result(game.creator())
                .put("submitted_at", clock.instant().minus(Duration.ofHours(9)).toString());

        ResultReceipt receipt =
                game.creator().post(game.path("/results"), early).is(201).as(ResultReceipt.class);

        assertThat(receipt.serverTime()).isBetween(game.stored().startedAt(), clock.instant());
    }

    @Test
    void aLateResultStillDecidesTheWinnerForSevenDays() {
        User squatch = playing(Role.SQUATCH);
        User hunter = playing(Role.HUNTER);
        assertThat(ended().winningSide()).isEqualTo(Summary.Side.UNDECIDED);

        clock.advance(Duration.ofDays(1));
        assertThat(game.report(squatch.refreshed(), FinalState.SURVIVED, 3)
                        .is(201)
                        .text("/late"))
                .isEqualTo("true");
        Summary summary = hunter.refreshed().get(game.path("/summary")).as(Summary.class);
        assertThat(summary.winningSide()).isEqualTo(Summary.Side.SQUATCHES);
        assertThat(summary.players()).filteredOn(Summary.DealtPlayer::late).hasSize(1);

        clock.advance(Duration.ofDays(6));
        game.report(hunter.refreshed(), FinalState.SURVIVED, 3).is(ErrorCode.RESULTS_CLOSED);
    }

    @ParameterizedTest
    @CsvSource({"SURVIVED, 3, SQUATCHES", "SURVIVED, 2, UNDECIDED", "ELIMINATED, 3, HUNTERS", "WITHDREW, 1, HUNTERS"})
    void theSquatchsResultDecidesTheWinner(FinalState state, int rounds, Summary.Side winner) {
        game.report(playing(Role.SQUATCH), state, rounds).is(201);

        assertThat(ended().winningSide()).isEqualTo(winner);
    }

    @Test
    void aRemovedSquatchCannotWinAndTheGameGoesOnWithoutThem() {
        User squatch = playing(Role.SQUATCH);
        game.remove(squatch).is(200);
        game.report(squatch, FinalState.SURVIVED, 3).is(201);

        assertThat(server.core().deadlines.enforce(game.id()).state()).isEqualTo(GameState.ACTIVE);
        assertThat(ended().winningSide()).isEqualTo(Summary.Side.HUNTERS);
    }

    @Test
    void aTerminatedGameHasNoWinnerAndRevealsTheDealThatPhonesHeld() {
        List<GamePackage> packages = game.players().stream().map(game::download).toList();
        game.report(playing(Role.SQUATCH), FinalState.SURVIVED, 3).is(201);
        game.order("terminate").is(200);

        Summary summary = game.player(1).get(game.path("/summary")).is(200).as(Summary.class);

        assertThat(summary.winningSide()).isEqualTo(Summary.Side.UNDECIDED);
        assertThat(summary.players().stream()
                        .collect(toMap(Summary.DealtPlayer::gameMemberId, Summary.DealtPlayer::role)))
                .isEqualTo(packages.stream().collect(toMap(GamePackage::gameMemberId, GamePackage::role)));
        assertThat(Deal.commitment(Base64Url.decode(summary.deal().seed())))
                .isEqualTo(packages.get(0).dealCommitment());
    }

    private ObjectNode result(User player) {
        return Json.mapper().valueToTree(game.result(player, FinalState.SURVIVED, 3));
    }

    private User playing(Role role) {
        return game.players().stream()
                .filter(player -> game.download(player).role() == role)
                .findFirst()
                .orElseThrow();
    }

    private Summary ended() {
        game.creator().post(game.path("/finish")).is(200);
        clock.advance(Duration.ofMinutes(15));
        server.core().deadlines.enforce(game.id());
        return game.creator().refreshed().get(game.path("/summary")).is(200).as(Summary.class);
    }
}
