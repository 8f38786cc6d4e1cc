package com.squatchin.api.bench;

import com.squatchin.protocol.json.Json;

/** The nine operations, with downloads timed both ways. */
enum Operation {
    NEW_GUEST,
    RETURNING_GUEST,
    REFRESH,
    IDENTITY,
    JOIN,
    LIST,
    FIRST_DOWNLOAD,
    DOWNLOAD,
    TELEMETRY,
    RESULT;

    static final int EVENTS = 20;
    static final int RECEIPTS = 40;
    static final int LISTED_LOBBIES = 100;

    /** Lobbies for this many joins; never so few that the connections queue for one row. */
    static int lobbiesFor(int joins, int seats) {
        return Math.max(64, joins / seats + 1);
    }

    @Override
    public String toString() {
        return Json.name(this).replace('_', '-');
    }
}
