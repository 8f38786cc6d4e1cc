package com.squatchin.api.console.web;

import com.squatchin.core.db.Paging;
import com.squatchin.core.identity.Account;
import com.squatchin.core.identity.Caller;
import com.squatchin.protocol.json.Secret;
import jakarta.ws.rs.core.UriBuilder;
import java.net.URI;

/** A signed-in request to the console. Taking one as a parameter checks the cookie and the CSRF token. */
public record Visit(Caller caller, Secret csrfToken, URI uri) {
    private static final int PAGE_SIZE = 25;

    public Account account() {
        return caller.account();
    }

    public static Paging from(int offset) {
        return Paging.of(PAGE_SIZE, offset);
    }

    public boolean isUnder(String path) {
        return uri.getPath().startsWith(path);
    }

    /** This page with one query parameter changed. */
    public String with(String parameter, int value) {
        return "?"
                + UriBuilder.fromUri(uri)
                        .replaceQueryParam(parameter, value)
                        .build()
                        .getRawQuery();
    }
}
