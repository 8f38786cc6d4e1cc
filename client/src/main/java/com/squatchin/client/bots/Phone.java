package com.squatchin.client.bots;

import com.squatchin.client.GameCalls;
import com.squatchin.protocol.json.Json;
import com.squatchin.protocol.result.ResultReceipt;
import com.squatchin.protocol.result.ResultReport;
import com.squatchin.protocol.result.Summary;
import com.squatchin.protocol.signed.GamePackage;
import com.squatchin.protocol.signed.Sha256;
import java.util.List;

/** A bot in play: its line to the server, its verified package and its idea of the time. */
record Phone(GameCalls game, GamePackage contents, int packageLength, GameClock clock) {
    ResultReceipt report(Summary.Outcome outcome, List<String> receipts) {
        String ledgerRoot = Sha256.base64Url(Json.bytes(List.of(contents.gameMemberId(), outcome, receipts)));
        return game.report(new ResultReport(
                contents.gameId(),
                contents.gameMemberId(),
                outcome.finalState(),
                outcome.roundsCompleted(),
                outcome.correctGuesses(),
                outcome.incorrectGuesses(),
                ledgerRoot,
                receipts,
                clock.now()));
    }
}
