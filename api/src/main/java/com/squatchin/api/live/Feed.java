package com.squatchin.api.live;

import com.squatchin.core.directive.DirectiveLog;
import com.squatchin.core.live.Watcher;
import com.squatchin.protocol.json.Json;
import com.squatchin.protocol.live.DirectiveNews;
import java.util.HashMap;
import java.util.Map;

/** One watcher's connection, and what it has been sent. Each event's id is the newest directive sent so far. */
final class Feed {
    private final Watcher watcher;
    private final EventStream stream;
    private final Map<String, String> lastSent = new HashMap<>();
    private int sequence;

    Feed(Watcher watcher, EventStream stream, int sequence) {
        this.watcher = watcher;
        this.stream = stream;
        this.sequence = sequence;
    }

    Watcher watcher() {
        return watcher;
    }

    EventStream stream() {
        return stream;
    }

    int sequence() {
        return sequence;
    }

    /** A reader cannot have seen more than there is, whatever id it resumed from. */
    void notPast(int newest) {
        sequence = Math.min(sequence, newest);
    }

    void send(DirectiveLog.Signed directive) {
        sequence = directive.sequence();
        stream.send("directive", sequence, Json.text(new DirectiveNews(directive.directive())));
    }

    void sendIfChanged(String event, String json) {
        if (!json.equals(lastSent.put(event, json))) {
            stream.send(event, sequence, json);
        }
    }
}
