package com.squatchin.core.lookup;

import com.squatchin.core.db.Database;
import com.squatchin.core.db.Paging;
import com.squatchin.core.db.Sql;
import com.squatchin.core.game.Game;
import com.squatchin.core.identity.Account;
import com.squatchin.core.identity.Caller;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.id.VenueId;
import com.squatchin.protocol.json.Page;
import com.squatchin.protocol.lookup.ListedGame;
import java.util.Set;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/** The games that a caller moderates, which for an administrator is all of them. */
public final class GameDirectory {
    private final Database db;

    public record Row(@Nested Game game, String venueName) {}

    public GameDirectory(Database db) {
        this.db = db;
    }

    /** Newest first. No {@code states} means any state. */
    public Page<ListedGame> list(Caller caller, Set<GameState> states, @Nullable VenueId venue, Paging paging) {
        Account account = caller.account();
        if (!account.oversees()) {
            throw new Refusal(ErrorCode.FORBIDDEN, "Only moderators, operators and administrators may do this.");
        }
        String filters = (states.isEmpty()
                        ? ""
                        : states.size() == 1 ? " AND state = (:states::text[])[1]" : " AND state = ANY (:states)")
                + (venue == null ? "" : " AND venue_id = :venue")
                + (account.isAdministrator()
                        ? ""
                        : " AND (venue_id = ANY (:own::uuid[]) OR id = ANY (ARRAY(SELECT game_id FROM game_moderator WHERE player_id = :caller)))");
        Sql query = db.sql("SELECT *, (SELECT name FROM venue WHERE id = venue_id) AS venue_name FROM game WHERE true"
                        + filters + " ORDER BY created_at DESC, id LIMIT :limit OFFSET :offset")
                .with("states", states)
                .with("venue", venue)
                .with("own", account.venues())
                .with("caller", caller.id());
        return paging.read(query, Row.class, row -> new ListedGame(row.game().view(), row.venueName()));
    }
}
