package com.squatchin.api.bench;

import static com.squatchin.api.bench.Samples.each;
import static com.squatchin.api.bench.Samples.times;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Suppliers;
import com.squatchin.client.bench.Endpoint;
import com.squatchin.client.bench.Load;
import com.squatchin.client.bench.Run;
import com.squatchin.core.game.GameSettings;
import com.squatchin.protocol.account.SignedIn;
import com.squatchin.protocol.game.Visibility;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.play.MembershipStatus;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The operations as Squatchin' does them. */
final class Ours implements Contender {
    /** With five rounds, a game of this size has packages of about 6 KB. */
    static final int GAME_SIZE = 20;

    private final Stage stage;
    private final List<Phone> phones;
    private final Supplier<List<Party>> games;
    private final Supplier<List<Party>> publicLobbies;
    private final Supplier<Map<Phone, MemberId>> members = Suppliers.memoize(this::members);

    Ours(Stage stage, int players) {
        this.stage = stage;
        phones = stage.crowd.enrol(players);
        games = Suppliers.memoize(() -> stage.hosts.inPlay(players / GAME_SIZE, GAME_SIZE, phones));
        publicLobbies = Suppliers.memoize(
                () -> stage.hosts.open(Operation.LISTED_LOBBIES, Visibility.PUBLIC, GAME_SIZE, phones));
    }

    @Override
    public String name() {
        return "squatchin";
    }

    @Override
    public Endpoint endpoint() {
        return stage.api;
    }

    @Override
    public boolean isChecked() {
        return true;
    }

    @Override
    public Batch prepare(Operation operation, int supply) {
        stage.crowd.renewTokens();
        return switch (operation) {
            case NEW_GUEST -> newGuests(supply);
            case RETURNING_GUEST -> Batch.ofReads(each(phones, Phone::signInAgain));
            case REFRESH -> Batch.ofReads(each(phones, Phone::refresh));
            case IDENTITY -> Batch.ofReads(each(phones, phone -> phone.get("/v1/me/game-identity")));
            case JOIN -> joins(supply, Visibility.PRIVATE);
            case LIST -> listings();
            case BUSY_LIST ->
                joins(supply / Operation.REQUESTS_A_JOIN, Visibility.PUBLIC)
                        .among(listings().requests(), Operation.REQUESTS_A_JOIN);
            case FIRST_DOWNLOAD -> firstDownloads(supply);
            case DOWNLOAD -> Batch.ofReads(each(Party.seatsOf(games.get()), Party.Seat::download));
            case TELEMETRY -> Telemetry.batch(stage.store, games.get(), supply, Operation.EVENTS);
            case RESULT -> results(supply);
            case KEYED_JOIN -> prepare(Operation.JOIN, supply).keyed();
            case KEYED_TELEMETRY -> prepare(Operation.TELEMETRY, supply).keyed();
            case KEYED_RESULT -> prepare(Operation.RESULT, supply).keyed();
        };
    }

    private Batch newGuests(int supply) {
        return new Batch(
                times(supply, n -> stage.crowd.newGuest(Crowd.newDevice())), Load.Use.ONCE_KEEPING_REPLIES, run -> {
                    List<PlayerId> guests = run.acknowledged()
                            .mapToObj(n -> run.reply(n, SignedIn.class).player().id())
                            .toList();
                    return guests.size()
                            - stage.store.count(
                                    "SELECT count(*) FROM session WHERE player_id = ANY (?::uuid[])", guests);
                });
    }

    private Batch joins(int supply, Visibility visibility) {
        int size = Math.min(GameSettings.MAX_PLAYERS, phones.size());
        List<Party.Seat> seats =
                Party.seatsOf(stage.hosts.open(Operation.lobbiesFor(supply, size), visibility, size, phones));
        return Batch.ofWrites(each(seats, Party.Seat::join), run -> missing(run, seats, "WHERE status = 'seated'"));
    }

    private Batch listings() {
        requireNonNull(publicLobbies.get());
        return Batch.ofReads(each(phones, phone -> phone.get("/v1/games?state=joinable&limit=20")));
    }

    private Batch firstDownloads(int supply) {
        Copies copies = new Copies(stage.store, games.get(), supply / GAME_SIZE + 1)
                .with("member", "downloaded", "false")
                .with("package");
        return onCopies(copies, Party.seatsOf(copies.parties), Party.Seat::download, "WHERE downloaded");
    }

    /** One player of each game holds back, since ending a game is its workflow's job and is timed apart. */
    private Batch results(int supply) {
        Copies copies = new Copies(stage.store, games.get(), supply / (GAME_SIZE - 1) + 1).with("member");
        List<Party.Seat> seats = Party.seatsOf(copies.parties).stream()
                .filter(seat -> seat.number() > 0)
                .toList();
        return onCopies(
                copies,
                seats,
                seat -> seat.result(members.get().get(seat.phone()), Operation.RECEIPTS),
                "JOIN result ON (result.game_id, member_id) = (member.game_id, member.id)");
    }

    /** A player is in one game, and is the same member in each of its copies. */
    private Map<Phone, MemberId> members() {
        List<Party.Seat> seats = Party.seatsOf(games.get());
        List<MembershipStatus> statuses = stage.api.fetch(
                each(seats, seat -> seat.phone().get(seat.party().path("/membership-status"))), MembershipStatus.class);
        return IntStream.range(0, seats.size())
                .boxed()
                .collect(toMap(n -> seats.get(n).phone(), n -> statuses.get(n).gameMemberId()));
    }

    private Batch onCopies(Copies copies, List<Party.Seat> seats, Function<Party.Seat, byte[]> request, String proof) {
        return Batch.ofWrites(each(seats, request), run -> {
            long lost = missing(run, seats, proof);
            copies.end();
            return lost;
        });
    }

    /** How many acknowledged seats have no member row that passes the {@code proof}. */
    private long missing(Run run, List<Party.Seat> seats, String proof) {
        List<Party.Seat> acknowledged = Batch.acknowledged(run, seats);
        return acknowledged.size()
                - stage.store.count(
                        "SELECT count(*) FROM unnest(?::uuid[], ?::uuid[]) seat (game_id, player_id) "
                                + "JOIN member USING (game_id, player_id) " + proof,
                        each(acknowledged, seat -> seat.party().id()),
                        each(acknowledged, seat -> seat.phone().id()));
    }
}
