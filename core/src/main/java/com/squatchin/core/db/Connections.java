package com.squatchin.core.db;

import java.net.URI;
import java.time.Duration;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** Turns a {@code postgresql://} URI into connections. */
public final class Connections {
    private Connections() {}

    /** Unpooled connections that give up on a server silent for longer than {@code patience}; zero waits for ever. */
    public static DataSource to(URI url, String purpose, Duration patience) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl("jdbc:postgresql://" + url.getRawAuthority().replaceFirst(".*@", "") + url.getRawPath()
                + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery()));
        if (url.getUserInfo() != null) {
            String[] login = url.getUserInfo().split(":", 2);
            source.setUser(login[0]);
            source.setPassword(login.length > 1 ? login[1] : "");
        }
        source.setApplicationName("squatchin-" + purpose);
        source.setConnectTimeout(3);
        source.setLoginTimeout(3);
        source.setSocketTimeout((int) patience.toSeconds());
        // Error details quote rows, and errors end up in logs.
        source.setLogServerErrorDetail(false);
        return source;
    }
}
