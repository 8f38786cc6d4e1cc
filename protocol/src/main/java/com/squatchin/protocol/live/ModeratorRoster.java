package com.squatchin.protocol.live;

import com.squatchin.protocol.game.ModeratedRosterEntry;
import java.util.List;

/** The data of a moderator's {@code roster} event: the newest directive has reached {@code told} of {@code of} players. */
public record ModeratorRoster(List<ModeratedRosterEntry> items, int directiveSequence, int told, int of) {}
