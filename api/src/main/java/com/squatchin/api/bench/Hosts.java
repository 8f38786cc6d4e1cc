package com.squatchin.api.bench;

import static com.squatchin.api.bench.Samples.each;
import static com.squatchin.api.bench.Samples.times;

import com.google.common.collect.Lists;
import com.squatchin.api.dev.DevFile;
import com.squatchin.client.bench.Endpoint;
import com.squatchin.client.bench.Run;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.game.InsiderGameView;
import com.squatchin.protocol.game.Visibility;
import com.squatchin.protocol.greenlight.Grant;
import com.squatchin.protocol.greenlight.GrantRequest;
import com.squatchin.protocol.greenlight.IssuedGreenLight;
import com.squatchin.protocol.greenlight.NewGreenLight;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.json.Json;
import com.squatchin.protocol.json.Secret;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Takes games through their life over HTTP, many at a time, under a green light with room for all. */
final class Hosts {
    static final int USUAL_SIZE = 24;
    /** Long enough that no game ends by itself during a run. */
    private static final int ROUND_SECONDS = 1800;

    final Phone operator;
    private final Endpoint api;
    private final Crowd crowd;
    private final Store store;
    private final Secret greenLight;

    Hosts(DevFile dev, Endpoint api, Crowd crowd, Store store) {
        this.api = api;
        this.crowd = crowd;
        this.store = store;
        operator = crowd.signIn(dev.operator());
        var light = new NewGreenLight(
                dev.venueId(),
                dev.gameZoneId(),
                Instant.now().plus(Duration.ofDays(1)),
                /* maxPlayers= */ 1_000_000,
                Samples.ROUNDS,
                List.of("standard_social_deduction"),
                null,
                null,
                null);
        greenLight = api.fetch(List.of(operator.post("/v1/admin/green-lights", light)), IssuedGreenLight.class)
                .get(0)
                .greenLightToken();
    }

    /** Opens empty lobbies, each with a host of its own and the next {@code size} of the players, round and round. */
    List<Party> open(int count, Visibility visibility, int size, List<Phone> players) {
        crowd.renewTokens();
        List<Phone> hosts = crowd.enrol(count);
        var ask = new GrantRequest(greenLight, null, null, null);
        List<Grant> grants = api.fetch(each(hosts, host -> host.post("/v1/green-lights/validate", ask)), Grant.class);
        List<InsiderGameView> games = api.fetch(
                times(count, n -> hosts.get(n).post("/v1/games", newGame(grants.get(n), visibility, size))),
                InsiderGameView.class);
        return times(
                count,
                n -> new Party(
                        games.get(n).game().gameId(),
                        games.get(n).joinCode(),
                        hosts.get(n),
                        times(size, seat -> players.get((n * size + seat) % players.size()))));
    }

    private static Map<String, Object> newGame(Grant grant, Visibility visibility, int size) {
        return Map.of(
                "creation_grant",
                grant.creationGrant(),
                "name",
                "Benchmark",
                "visibility",
                visibility,
                "max_players",
                size,
                "round_count",
                Samples.ROUNDS,
                "round_seconds",
                ROUND_SECONDS,
                "creator_plays",
                false);
    }

    List<Party> fullLobbies(int count, int size, List<Phone> players) {
        List<Party> parties = open(count, Visibility.PRIVATE, size, players);
        api.send(each(Party.seatsOf(parties), Party.Seat::join));
        return parties;
    }

    /** Returns once every game is active, which may be after its reply. */
    Run start(List<Party> parties) {
        Run run = api.exchange(each(parties, party -> party.host().post(party.path("/start"), null)));
        await(parties, GameState.ACTIVE);
        return run;
    }

    /** Active games whose players have their packages. */
    List<Party> inPlay(int count, int size, List<Phone> players) {
        List<Party> parties = fullLobbies(count, size, players);
        // A longer queue could outlast the time that a start is allowed.
        Lists.partition(parties, 100).forEach(this::start);
        crowd.renewTokens();
        api.send(each(Party.seatsOf(parties), Party.Seat::download));
        return parties;
    }

    /** Has every player report, and returns once the games are completed. */
    void playOut(List<Party> parties, int receipts) {
        api.send(each(Party.seatsOf(parties), seat -> seat.result(null, receipts)));
        await(parties, GameState.COMPLETED);
    }

    private void await(List<Party> parties, GameState state) {
        String query = "SELECT count(*) FROM game WHERE id = ANY (?::uuid[]) AND state <> ?";
        List<GameId> ids = each(parties, Party::id);
        Waiting.until("games to be " + Json.name(state), () -> store.count(query, ids, Json.name(state)) == 0);
    }
}
