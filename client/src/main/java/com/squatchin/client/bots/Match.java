package com.squatchin.client.bots;

import static com.squatchin.protocol.signed.VerificationException.require;

import com.squatchin.client.SquatchinClient;
import com.squatchin.protocol.deal.DealCheck;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.game.GameView;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.result.Summary;
import com.squatchin.protocol.signed.GamePackage;
import com.squatchin.protocol.signed.Verifier;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/** A started game as its bots live it: download, play with no network, report, and check the summary. */
final class Match {
    private static final Duration GRACE = Duration.ofMinutes(1);

    private final SquatchinClient client;
    private final Workers workers;
    private final Consumer<String> narrator;

    Match(SquatchinClient client, Workers workers, Consumer<String> narrator) {
        this.client = client;
        this.workers = workers;
        this.narrator = narrator;
    }

    void play(List<Bot.Seat> seats) {
        List<Phone> phones = download(seats);
        Woods woods = playRounds(phones);
        report(phones, woods);
        Summary summary = awaitSummary(phones.get(0), phones.size());
        check(summary, phones, woods);
        Epilogue.of(summary, woods).forEach(narrator);
    }

    private List<Phone> download(List<Bot.Seat> seats) {
        Verifier verifier = new Verifier(client.keys());
        List<Phone> phones = workers.map(seats, seat -> seat.download(verifier));
        require(
                phones.stream().map(Phone::packageLength).distinct().count() == 1,
                "The packages differ in length, which could give a role away.");
        PackageCheck.check(packagesOf(phones));
        Phone any = phones.get(0);
        narrator.accept("The deal is sealed: %d players, %d of them not what they seem."
                .formatted(
                        any.contents().roster().size(), any.contents().rules().squatchCount()));
        narrator.accept(String.format(
                Locale.ROOT,
                "Every phone has verified its signed package (%,d bytes each) and goes offline.",
                any.packageLength()));
        return phones;
    }

    private Woods playRounds(List<Phone> phones) {
        Woods woods = new Woods(packagesOf(phones), new Random());
        GameClock clock = phones.get(0).clock();
        int rounds = clock.rules().roundCount();
        for (int round = 1; round <= rounds; round++) {
            Workers.sleep(clock.untilEndOf(round));
            narrator.accept("Round " + round + " of " + rounds + ": "
                    + woods.play(round).story());
        }
        return woods;
    }

    private void report(List<Phone> phones, Woods woods) {
        workers.map(phones, phone -> {
            MemberId member = phone.contents().gameMemberId();
            return phone.report(woods.outcomeOf(member), woods.receiptsOf(member));
        });
        narrator.accept("Back in range, every bot reports its result.");
    }

    private Summary awaitSummary(Phone phone, int bots) {
        GameView view = phone.game().view();
        if (!view.gameState().hasEnded()) {
            if (view.memberCount() > bots) {
                narrator.accept("The bots wait for the people to report, or for the result window to close.");
            }
            Duration patience = GRACE.plusSeconds((long) view.roundSeconds() + view.resultWindowSeconds());
            Lookout.await(phone.game(), GameState::hasEnded, patience);
        }
        return phone.game().summary();
    }

    private void check(Summary summary, List<Phone> phones, Woods woods) {
        for (GamePackage contents : packagesOf(phones)) {
            DealCheck.check(summary, contents);
            OutcomeCheck.checkResult(summary, contents.gameMemberId(), woods.outcomeOf(contents.gameMemberId()));
        }
        OutcomeCheck.checkWinner(summary, phones.get(0).contents().rules().roundCount());
        narrator.accept("The summary reveals the seed. The bots repeat the deal, and every role and route checks out.");
    }

    private static List<GamePackage> packagesOf(List<Phone> phones) {
        return phones.stream().map(Phone::contents).toList();
    }
}
