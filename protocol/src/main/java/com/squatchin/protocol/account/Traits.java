package com.squatchin.protocol.account;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** What a player looks like tonight, so that others can find them. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Traits(
        @Nullable HairColor hairColor,
        @Nullable Height height,
        @Nullable TopColor topColor,
        @Nullable Boolean glasses,
        @Nullable Boolean hat,
        @Nullable Boolean facialHair) {
    public static final Traits NONE = new Traits(null, null, null, null, null, null);

    public enum HairColor {
        BLACK,
        BROWN,
        BLONDE,
        RED,
        GRAY,
        WHITE,
        OTHER,
        NONE
    }

    public enum Height {
        SHORT,
        MEDIUM,
        TALL
    }

    public enum TopColor {
        BLACK,
        WHITE,
        GRAY,
        RED,
        ORANGE,
        YELLOW,
        GREEN,
        BLUE,
        PURPLE,
        PINK,
        BROWN,
        OTHER
    }
}
