package com.squatchin.protocol.signed;

import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import org.jspecify.annotations.Nullable;

/**
 * The payload of a role certificate, which a phone shows another to prove its role. If there is a {@code memberKey},
 * the other phone can challenge it, which makes a borrowed certificate worthless.
 */
public record RoleCertificate(
        int format,
        GameId gameId,
        MemberId gameMemberId,
        Role role,
        @Nullable String memberKey,
        String padding) {
    @Override
    public String toString() {
        return "RoleCertificate[gameId=" + gameId + ", gameMemberId=" + gameMemberId + "]";
    }
}
