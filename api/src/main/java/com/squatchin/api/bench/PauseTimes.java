package com.squatchin.api.bench;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "pause",
        showDefaultValues = true,
        description = "Time a pause from the moderator's request to its game's live feeds.")
final class PauseTimes extends Scenario {
    @Option(names = "--games", paramLabel = "N", converter = Positive.class, description = "Games, each paused once.")
    int games = 100;

    record Times(Audience.Reach pauses) implements Report {
        @Override
        public String table() {
            return Table.ofLatencies("pause to feeds").row("idle", pauses.latency()) + "\nMissed: " + pauses.missed()
                    + "\n";
        }

        @Override
        public boolean clean() {
            return pauses.missed() == 0;
        }
    }

    @Override
    Report measure(Stage stage) throws IOException {
        say("Starting " + games + " games");
        List<Party> parties = stage.hosts.inPlay(games, Hosts.USUAL_SIZE, stage.crowd.enrol(games * Hosts.USUAL_SIZE));
        try (var audience = new Audience(stage, parties)) {
            say("Timing");
            return new Times(audience.pauseWhileIdle(games));
        }
    }
}
