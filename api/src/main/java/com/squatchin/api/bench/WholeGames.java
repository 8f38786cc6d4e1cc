package com.squatchin.api.bench;

import static com.squatchin.api.bench.Samples.each;
import static com.squatchin.api.bench.Samples.times;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "games",
        showDefaultValues = true,
        description = "Count whole games of 24 a second: green light, joins, start, downloads, results and summaries.")
final class WholeGames extends Scenario {
    @Option(names = "--games", paramLabel = "N", converter = Positive.class, description = "Games in a round.")
    int games = 100;

    @Option(names = "--rounds", paramLabel = "N", converter = Positive.class, description = "Rounds after the warm-up.")
    int rounds = 3;

    record Rates(int games, int players, double gamesPerSecond, List<Double> rounds) implements Report {
        @Override
        public String table() {
            return new Table("players a game", "games a round", "games/s", "by round")
                    .row(players, games, gamesPerSecond, each(rounds, Table::text))
                    .toString();
        }

        @Override
        public boolean clean() {
            return true;
        }
    }

    @Override
    Report measure(Stage stage) {
        List<Phone> players = stage.crowd.enrol(games * Hosts.USUAL_SIZE);
        say("Warming up");
        play(stage, players);
        List<Double> rates = times(rounds, round -> {
            say("Round " + (round + 1));
            stage.settle();
            long began = System.nanoTime();
            play(stage, players);
            return games * 1e9 / (System.nanoTime() - began);
        });
        return new Rates(
                games,
                Hosts.USUAL_SIZE,
                rates.stream().mapToDouble(rate -> rate).sum() / rounds,
                rates);
    }

    private void play(Stage stage, List<Phone> players) {
        List<Party> parties = stage.hosts.inPlay(games, Hosts.USUAL_SIZE, players);
        stage.hosts.playOut(parties, Operation.RECEIPTS);
        stage.api.send(each(
                Party.seatsOf(parties), seat -> seat.phone().get(seat.party().path("/summary"))));
    }
}
