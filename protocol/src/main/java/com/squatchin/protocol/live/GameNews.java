package com.squatchin.protocol.live;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.squatchin.protocol.game.GameView;
import org.jspecify.annotations.Nullable;

/** The data of a {@code game} event. Members still in play are not told how many have reported. */
public record GameNews(
        @JsonUnwrapped GameView game,
        FeedView view,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer reportedCount) {}
