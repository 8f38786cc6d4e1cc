package com.squatchin.core.bootstrap;

import com.squatchin.core.db.Cached;
import com.squatchin.core.db.Database;
import com.squatchin.core.game.Access;
import com.squatchin.core.game.Game;
import com.squatchin.core.game.Games;
import com.squatchin.core.game.Member;
import com.squatchin.core.game.Permission;
import com.squatchin.core.identity.Account;
import com.squatchin.core.signing.MasterKey;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.game.Bootstrap;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.json.Secret;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Keeps packages sealed, and hands each to its member alone. A repeated download is served from memory. */
public final class Packages {
    private static final int CACHE_BYTES = 64 << 20;

    private final Database db;
    private final Games games;
    private final Access access;
    private final MasterKey masterKey;
    private final Cached<Owner, Opened> cache;

    private record Owner(GameId game, PlayerId player) {}

    private record Opened(int position, String jws) {}

    public record Row(MemberId id, int position, byte[] sealedJws) {}

    public Packages(Database db, Games games, Access access, MasterKey masterKey) {
        this.db = db;
        this.games = games;
        this.access = access;
        this.masterKey = masterKey;
        cache = new Cached<>(db, CACHE_BYTES, opened -> opened.jws().length(), this::fetch);
    }

    public Bootstrap download(Account player, GameId id) {
        Opened opened = games.cached(id).flatMap(game -> served(game, player)).orElseGet(() -> {
            Game game = access.read(player, id, Permission.PLAY).game();
            return served(game, player)
                    .orElseThrow(() -> game.state().hasEnded()
                            ? new Refusal(ErrorCode.PACKAGE_EXPIRED, "The game has ended, and its packages are gone.")
                            : new Refusal(ErrorCode.PACKAGE_NOT_READY, "The game has not started yet."));
        });
        return new Bootstrap(new Secret(opened.jws()), games.now());
    }

    private Optional<Opened> served(Game game, Account player) {
        return game.state().isUnderWay()
                ? cache.find(new Owner(game.id(), player.id()))
                        .filter(opened -> !game.removed().contains(opened.position()))
                : Optional.empty();
    }

    /** Replaces a locked game's packages. */
    void store(GameId game, List<Member> members, List<String> signed) {
        byte[][] sealed = new byte[members.size()][];
        Arrays.setAll(sealed, i -> masterKey.sealText(place(members.get(i).id()), signed.get(i)));
        games.discardPackages(game);
        db.sql(
                        "INSERT INTO package (game_id, member_id, sealed_jws) SELECT ?, * FROM unnest(?::uuid[], ?)",
                        game,
                        members.stream().map(Member::id).toList(),
                        sealed)
                .run();
    }

    private Optional<Opened> fetch(Owner owner) {
        return db.sql("""
                WITH marked AS (
                    UPDATE member SET downloaded = true, last_seen_at = :now
                    WHERE player_id = :player AND game_id = :game AND status IN ('seated', 'spectator') AND NOT downloaded)
                SELECT id, position, sealed_jws FROM member JOIN package ON package.game_id = member.game_id AND member_id = id
                WHERE player_id = :player AND member.game_id = :game
                """)
                .with("game", owner.game())
                .with("player", owner.player())
                .with("now", games.now())
                .findSharingCommit(Row.class)
                .map(row -> new Opened(row.position(), masterKey.openText(place(row.id()), row.sealedJws())));
    }

    private static String place(MemberId member) {
        return "package " + member;
    }
}
