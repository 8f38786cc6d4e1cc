package com.squatchin.api.faults;

import static java.util.Objects.requireNonNull;

import com.squatchin.client.ApiException;
import com.squatchin.client.GameCalls;
import com.squatchin.client.Session;
import com.squatchin.protocol.account.Device;
import com.squatchin.protocol.account.SignInRequest;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.game.Bootstrap;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.game.GameView;
import com.squatchin.protocol.game.InsiderGameView;
import com.squatchin.protocol.game.JoinRequest;
import com.squatchin.protocol.game.NewGame;
import com.squatchin.protocol.game.StartMode;
import com.squatchin.protocol.greenlight.Grant;
import com.squatchin.protocol.greenlight.GrantRequest;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.moderation.Order;
import com.squatchin.protocol.moderation.OrderReceipt;
import com.squatchin.protocol.moderation.ReasonCode;
import com.squatchin.protocol.play.TelemetryEvent;
import com.squatchin.protocol.result.FinalState;
import com.squatchin.protocol.result.ResultReport;
import com.squatchin.protocol.signed.Directive;
import com.squatchin.protocol.signed.GamePackage;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** One small game, played as its seed says. Everything that the service acknowledges goes in the ledger. */
final class Outing {
    private static final int PLAYERS = 5;
    private static final int ROUNDS = 2;

    /** How the game is meant to end. In one that {@code TIMES_OUT} no phone but one reports, so only timers can end it. */
    private enum Ending {
        ALL_REPORT,
        TIMES_OUT,
        TERMINATED,
        CANCELLED
    }

    private record Seat(GameCalls game, MemberId member) {}

    private final Park park;
    private final Ledger ledger;
    private final Random random;
    private final Ending ending;
    private final boolean startsWhenFull;
    private final List<Seat> seats = new ArrayList<>();

    Outing(Park park, Ledger ledger, long seed) {
        this.park = park;
        this.ledger = ledger;
        random = new Random(seed);
        int dice = random.nextInt(20);
        ending = dice < 12
                ? Ending.ALL_REPORT
                : dice < 16 ? Ending.TIMES_OUT : dice < 19 ? Ending.TERMINATED : Ending.CANCELLED;
        startsWhenFull = ending != Ending.CANCELLED && random.nextInt(4) == 0;
    }

    void play() {
        GameId id = gather();
        GameCalls host = seats.get(0).game();
        if (ending == Ending.CANCELLED) {
            host.cancel();
            ledger.note("game", id, GameState.CANCELLED);
            return;
        }
        start(id, host);
        List<GamePackage> packages = new ArrayList<>();
        seats.forEach(seat -> unlessTimeIsUp(() -> packages.add(download(id, seat))));
        ledger.promises.add(new Ledger.Promise(host, packages));
        GameCalls moderator = park.moderator().game(id);
        unlessTimeIsUp(() -> moderate(id, moderator));
        checkIn(seats.get(1));
        seats.subList(0, ending == Ending.ALL_REPORT ? seats.size() : 1).forEach(seat -> report(id, seat));
        if (ending == Ending.TERMINATED) {
            note(id, "terminate", moderator.terminate(Order.because(ReasonCode.SAFETY)));
        }
        ledger.note("game", id, ending == Ending.TERMINATED ? GameState.TERMINATED : GameState.COMPLETED);
    }

    private GameId gather() {
        Session host = guest();
        Grant grant = host.validateGreenLight(new GrantRequest(park.greenLight(), null, null, null));
        boolean brief = ending == Ending.TIMES_OUT;
        InsiderGameView lobby = host.createGame(new NewGame(
                grant.creationGrant(),
                "Outing",
                null,
                PLAYERS,
                ROUNDS,
                startsWhenFull ? StartMode.WHEN_FULL : null,
                null,
                brief ? 1 : 1_800,
                /* leadSeconds= */ 0,
                brief ? 5 : 1_800,
                null,
                null,
                null,
                null,
                null));
        GameId id = lobby.game().gameId();
        seat(id, host, requireNonNull(lobby.creatorGameMemberId()));
        while (seats.size() < PLAYERS) {
            Session player = guest();
            seat(
                    id,
                    player,
                    player.join(new JoinRequest(lobby.joinCode(), null, null)).gameMemberId());
        }
        return id;
    }

    private Session guest() {
        Session guest = park.client()
                .signIn(SignInRequest.newGuest(
                        "Walker",
                        new Device(UUID.randomUUID().toString(), Device.Platform.OTHER, "1.0", Device.NEEDED_TO_PLAY)));
        ledger.note("player", guest.signedIn().player().id());
        return guest;
    }

    private void seat(GameId id, Session player, MemberId member) {
        seats.add(new Seat(player.game(id), member));
        ledger.note("member", id, member, player.signedIn().player().id());
    }

    /** A start that faults held up for two minutes goes back to the lobby, and a host would try again. */
    private void start(GameId id, GameCalls host) {
        if (startsWhenFull) {
            ledger.note("start", id);
        }
        boolean started = Pace.comes(Duration.ofMinutes(10), () -> {
            GameView game = host.view();
            if (game.gameState() == GameState.LOBBY && (!startsWhenFull || game.startFailure() != null)) {
                game = host.start().game();
                ledger.note("start", id);
            }
            return game.startedAt() != null;
        });
        if (!started) {
            throw new IllegalStateException("Game " + id + " never started.");
        }
        ledger.note("activate", id);
    }

    private GamePackage download(GameId id, Seat seat) {
        Bootstrap reply = seat.game().bootstrap();
        return park.verifier()
                .gamePackage(reply.signedPackage().reveal(), id, reply.serverTime())
                .payload();
    }

    private void moderate(GameId id, GameCalls moderator) {
        if (random.nextInt(3) == 0) {
            note(id, "announce", moderator.announce(Order.announcing("Mind the pond")));
        }
        if (random.nextInt(3) == 0) {
            note(id, "pause", moderator.pause(Order.because(ReasonCode.SAFETY)));
            note(id, "resume", moderator.resume(Order.because(ReasonCode.SAFETY)));
        }
        if (random.nextInt(5) == 0) {
            MemberId member = seats.get(PLAYERS - 1).member();
            note(id, "member_removed", moderator.removeMembers(Order.removing(List.of(member), ReasonCode.CHEATING)));
            ledger.note("removed", id, member);
            seats.remove(PLAYERS - 1);
        }
    }

    private void note(GameId id, String type, OrderReceipt receipt) {
        Directive directive = park.verifier()
                .directive(requireNonNull(receipt.directive()), id)
                .payload();
        ledger.note("action", id, receipt.actionId(), type, directive.sequence());
    }

    private void checkIn(Seat seat) {
        UUID event = UUID.randomUUID();
        seat.game()
                .sendTelemetry(
                        List.of(new TelemetryEvent(
                                event, TelemetryEvent.Type.HEARTBEAT, Instant.now(), null, null, null, null, null)),
                        0);
        ledger.note("telemetry", seat.member(), event);
    }

    private void report(GameId id, Seat seat) {
        String root = Long.toHexString(random.nextLong());
        seat.game()
                .report(new ResultReport(
                        id, seat.member(), FinalState.SURVIVED, ROUNDS, 1, 0, root, List.of(), Instant.now()));
        ledger.note("result", id, seat.member(), root);
    }

    /** A game of seconds may be over before a delayed call arrives. A refused call must then have left no trace. */
    private void unlessTimeIsUp(Runnable calls) {
        try {
            calls.run();
        } catch (ApiException refusal) {
            if (ending != Ending.TIMES_OUT
                    || !(refusal.is(ErrorCode.INVALID_TRANSITION) || refusal.is(ErrorCode.PACKAGE_EXPIRED))) {
                throw refusal;
            }
        }
    }
}
