package com.squatchin.protocol.result;

import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A member's outcome, as their phone tells it. The hashes are opaque to the server. */
public record ResultReport(
        @Nullable GameId gameId,
        @Nullable MemberId gameMemberId,
        FinalState finalState,
        int roundsCompleted,
        int correctGuesses,
        int incorrectGuesses,
        String localEventLedgerRootHash,
        List<String> roleReceiptHashes,
        Instant submittedAt) {}
