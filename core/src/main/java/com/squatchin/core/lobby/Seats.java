package com.squatchin.core.lobby;

import com.squatchin.core.db.Database;
import com.squatchin.core.game.Game;
import com.squatchin.core.game.Members;
import com.squatchin.core.greenlight.Presence;
import com.squatchin.core.identity.Account;
import com.squatchin.core.identity.Caller;
import com.squatchin.core.input.Input;
import com.squatchin.core.profile.Eligibility;
import com.squatchin.core.signing.Secrets;
import com.squatchin.protocol.greenlight.GreenLight;
import com.squatchin.protocol.greenlight.Location;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.json.Base64Url;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Admits players and seats them. */
public final class Seats {
    private static final int MEMBER_KEY_BYTES = 32;

    private final Database db;
    private final Members members;
    private final Presence presence;
    private final Clock clock;

    public Seats(Database db, Members members, Presence presence, Clock clock) {
        this.db = db;
        this.members = members;
        this.presence = presence;
        this.clock = clock;
    }

    /** What the green light asks of anyone who joins or creates a game. */
    void admit(Account player, GreenLight light, @Nullable Location location) {
        Eligibility.requireReadyToPlay(player, light.requirePhoto());
        presence.require(player, light, location);
    }

    /**
     * Takes a seat in one statement, which itself enforces the capacity. It seats nobody if the game has changed since
     * it was read, is full, or knows the player as anything but someone who left.
     */
    Optional<MemberId> seat(Game game, Caller player, @Nullable String memberKey) {
        String key = memberKey == null
                ? null
                : Secrets.decode(memberKey, MEMBER_KEY_BYTES)
                        .map(Base64Url::encode)
                        .orElseThrow(() ->
                                Input.invalid("member_key", "must be an Ed25519 public key: 32 bytes as base64url"));
        Optional<MemberId> seated = db.sql("""
                WITH open AS (
                    SELECT id FROM game WHERE id = :game AND version = :version AND member_count < max_players FOR NO KEY UPDATE),
                seated AS (
                    INSERT INTO member (game_id, id, player_id, status, member_key, joined_at)
                    SELECT id, :member, :player, 'seated', :key, :now FROM open
                    ON CONFLICT (player_id, game_id) DO UPDATE SET status = 'seated', member_key = :key, joined_at = :now
                    WHERE member.status = 'left'
                    RETURNING id),
                noted AS (
                    INSERT INTO game_event (game_id, at, type, channel, member_id)
                    SELECT :game, :now, 'member_joined', :channel, id FROM seated)
                UPDATE game SET member_count = member_count + 1,
                    creator_member_id = CASE WHEN creator_id = :player THEN seated.id ELSE creator_member_id END
                FROM seated WHERE game.id = :game RETURNING seated.id
                """)
                .with("game", game.id())
                .with("version", game.version())
                .with("member", MemberId.random())
                .with("player", player.id())
                .with("key", key)
                .with("channel", player.channel())
                .with("now", clock.instant())
                .findSharingCommit(MemberId.class);
        seated.ifPresent(member -> members.changed(game));
        return seated;
    }
}
