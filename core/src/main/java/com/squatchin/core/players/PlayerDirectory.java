package com.squatchin.core.players;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.squatchin.core.db.Database;
import com.squatchin.core.db.Paging;
import com.squatchin.core.db.Sql;
import com.squatchin.core.identity.Steward;
import com.squatchin.core.input.Input;
import com.squatchin.protocol.admin.PlayerPage;
import com.squatchin.protocol.admin.PlayerRecord;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.json.Page;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds players for a steward. An erased account is no longer a player. */
public final class PlayerDirectory {
    private static final int MAX_COUNT = 100_000;
    private static final String FIELDS = """
            id, display_name, username, email, email_verified, guest_secret_hash IS NOT NULL AS guest, created_at AS created, external_id,
            last_seen_at AS last_seen, banned_at IS NOT NULL AS banned, coalesce(ban_reason, '') AS ban_reason, deleted_at IS NOT NULL AS deleted, roles
            """;

    /** The expression of the index on names, which also gives the order. */
    private static final String NAME = "lower(display_name) COLLATE \"C\"";

    private static final String BY_NAME = NAME + " ^@ (lower(:prefix) COLLATE \"C\")";
    private static final String BY_OTHER =
            "(username_key ^@ :key OR email_key ^@ :key OR external_id ^@ :prefix OR id BETWEEN :first::uuid AND :last::uuid)";
    private static final Pattern ID_START = Pattern.compile("[0-9a-fA-F]{1,32}");

    private final Database db;

    public enum State {
        ACTIVE,
        BANNED,
        DELETED,
        ALL
    }

    public PlayerDirectory(Database db) {
        this.db = db;
    }

    /** Those whose id, username, display name, email or external id begins with {@code search}, by display name. */
    public PlayerPage search(Steward steward, @Nullable String search, State state, Paging paging) {
        String prefix = Input.text("search", requireNonNullElse(search, ""), 320);
        String from = " FROM player WHERE NOT erased AND " + condition(state);
        // Names and the other fields are searched apart, so that each half can use its own indexes.
        List<String> halves = prefix.isEmpty()
                ? List.of(from)
                : List.of(from + " AND " + BY_NAME, from + " AND " + BY_OTHER + " AND NOT " + BY_NAME);
        String firstRows = halves.stream()
                .map(half -> "(SELECT " + FIELDS + half + " ORDER BY " + NAME + ", id LIMIT :limit + :offset)")
                .collect(joining(" UNION ALL "));
        Page<PlayerRecord> page = paging.read(
                matching(
                        "SELECT * FROM (" + firstRows + ") found ORDER BY " + NAME + ", id LIMIT :limit OFFSET :offset",
                        prefix),
                PlayerRecord.class);
        String all = halves.stream().map(half -> "SELECT" + half).collect(joining(" UNION ALL "));
        int count = matching("SELECT count(*) FROM (" + all + " LIMIT :most + 1) found", prefix)
                .with("most", MAX_COUNT)
                .one(Integer.class);
        return new PlayerPage(
                page.items(),
                Math.min(count, MAX_COUNT),
                count <= MAX_COUNT,
                page.limit(),
                page.offset(),
                page.nextOffset());
    }

    public PlayerRecord get(Steward steward, PlayerId id) {
        return get(id);
    }

    /** For a caller whose rights have been checked. */
    public PlayerRecord get(PlayerId id) {
        return db.sql("SELECT " + FIELDS + " FROM player WHERE id = ? AND NOT erased", id)
                .find(PlayerRecord.class)
                .orElseThrow(() -> Refusal.notFound("player"));
    }

    private Sql matching(String query, String prefix) {
        String digits = prefix.replace("-", "");
        boolean couldBeId = ID_START.matcher(digits).matches();
        return db.sql(query)
                .with("prefix", prefix)
                .with(
                        "key",
                        Normalizer.normalize(prefix, Normalizer.Form.NFKC)
                                .toUpperCase(Locale.ROOT)
                                .toLowerCase(Locale.ROOT))
                .with("first", couldBeId ? Strings.padEnd(digits, 32, '0') : null)
                .with("last", couldBeId ? Strings.padEnd(digits, 32, 'f') : null);
    }

    private static String condition(State state) {
        return switch (state) {
            case ACTIVE -> "banned_at IS NULL AND deleted_at IS NULL";
            case BANNED -> "banned_at IS NOT NULL AND deleted_at IS NULL";
            case DELETED -> "deleted_at IS NOT NULL";
            case ALL -> "true";
        };
    }
}
