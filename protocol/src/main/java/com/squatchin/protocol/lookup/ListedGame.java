package com.squatchin.protocol.lookup;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.squatchin.protocol.game.GameView;

/** A game in a moderator's list. */
public record ListedGame(@JsonUnwrapped GameView game, String venueName) {}
