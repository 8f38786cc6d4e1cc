package com.squatchin.core.identity;

import com.squatchin.core.db.Database;
import com.squatchin.core.input.Input;
import com.squatchin.protocol.account.Device;
import com.squatchin.protocol.account.SignInRequest;
import com.squatchin.protocol.account.SignedIn;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.json.Secret;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a credential into a session. */
public final class SignIns {
    private final Database db;
    private final Accounts accounts;
    private final Sessions sessions;
    private final Devices devices;
    private final Passwords passwords;
    private final Guests guests;

    public record Outcome(SignedIn signedIn, boolean newPlayer) {}

    public record Login(PlayerId id, @Nullable String passwordHash) {}

    public SignIns(
            Database db, Accounts accounts, Sessions sessions, Devices devices, Passwords passwords, Clock clock) {
        this.db = db;
        this.accounts = accounts;
        this.sessions = sessions;
        this.devices = devices;
        this.passwords = passwords;
        guests = new Guests(db, accounts, sessions, clock);
    }

    public Outcome signIn(SignInRequest request) {
        String displayName = request.displayName() == null ? null : Input.name("display_name", request.displayName());
        Device device = request.device() == null ? null : Devices.checked(request.device());
        boolean guest = request.method() == SignInRequest.Method.GUEST;
        if (guest && request.secret() == null) {
            return new Outcome(guests.create(displayName, device), true);
        }
        Account account = identify(request)
                .filter(found -> found.deletedAt() == null)
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_CREDENTIALS, "These sign-in details are not right."));
        if (account.bannedAt() != null) {
            throw new Refusal(ErrorCode.ACCOUNT_BANNED, "This account is banned.");
        }
        if (device != null) {
            devices.register(account, device);
        }
        return new Outcome(guest ? sessions.resume(account, device) : sessions.open(account, device), false);
    }

    private Optional<Account> identify(SignInRequest request) {
        return switch (request.method()) {
            case GUEST -> guests.owner(Input.required("secret", request.secret()));
            case PASSWORD ->
                byPassword(Input.required("login", request.login()), Input.required("password", request.password()));
            case TICKET, OIDC -> Optional.empty();
        };
    }

    private Optional<Account> byPassword(String login, Secret password) {
        Optional<Login> found = db.sql(
                        "SELECT id, password_hash FROM player WHERE username_key = ?", Usernames.key(login))
                .find(Login.class);
        boolean right =
                passwords.matches(password, found.map(Login::passwordHash).orElse(null));
        return found.filter(unused -> right).flatMap(match -> accounts.find(match.id()));
    }
}
