package com.squatchin.protocol.account;

import com.squatchin.protocol.id.PlayerId;
import java.util.List;

/** Whether a player can play, and what is {@code missing} if not. */
public record GameIdentity(
        PlayerId userId,
        Status gameIdentityStatus,
        List<String> missing,
        PhotoStatus photoVerificationStatus,
        Capabilities capabilities) {
    public enum Status {
        ELIGIBLE,
        INCOMPLETE
    }

    public record Capabilities(boolean mayCreateGame, boolean mayModerateGame) {}
}
