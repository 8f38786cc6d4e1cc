package com.squatchin.client;

import com.squatchin.protocol.game.RosterEntry;
import com.squatchin.protocol.live.GameNews;
import com.squatchin.protocol.live.ModeratorRoster;
import java.util.List;

/** Something that a {@link LiveFeed} tells. */
public sealed interface FeedEvent {
    record Game(GameNews news) implements FeedEvent {}

    /** The roster of a member's or a spectator's feed. */
    record Roster(List<RosterEntry> members) implements FeedEvent {}

    /** The roster of a moderator's feed, with who has been told. */
    record Reach(ModeratorRoster roster) implements FeedEvent {}

    /** A signed directive. Pass it through a {@link com.squatchin.protocol.signed.Verifier} before using it. */
    record Directive(String jws) implements FeedEvent {}
}
