package com.squatchin.core.identity;

import com.squatchin.core.db.Database;
import com.squatchin.core.input.Input;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.json.Secret;
import java.time.Clock;
import java.util.Set;

/** Makes accounts that have a username and a password. */
public final class Registration {
    private final Database db;
    private final Passwords passwords;
    private final Clock clock;

    public Registration(Database db, Passwords passwords, Clock clock) {
        this.db = db;
        this.passwords = passwords;
        this.clock = clock;
    }

    /** For whoever holds the database's credentials: no signed-in caller stands behind it. */
    public PlayerId createStaff(String username, Secret password, Set<AccountRole> roles) {
        String name = Input.name("username", username);
        return db.sql(
                        """
                INSERT INTO player (id, display_name, username, username_key, password_hash, roles, created_at)
                VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id
                """,
                        PlayerId.random(),
                        name,
                        name,
                        Usernames.key(name),
                        passwords.hash(password),
                        roles,
                        clock.instant())
                .find(PlayerId.class)
                .orElseThrow(() -> new Refusal(ErrorCode.USERNAME_TAKEN, "That username is taken."));
    }
}
