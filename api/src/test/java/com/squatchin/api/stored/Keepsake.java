package com.squatchin.api.stored;

import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import java.time.Instant;
import java.util.Set;

/** What a test needs to use a stored database: when it was dumped, and the secrets that its users would hold. */
record Keepsake(
        Instant dumpedAt,
        String masterKey,
        String login,
        String password,
        String refreshToken,
        String guestSecret,
        String serverKey,
        String greenLightToken,
        String joinCode,
        GameId pausedGame,
        String signedPackage,
        GameId completedGame,
        String dealCommitment,
        Set<MemberId> squatches) {}
