package com.squatchin.protocol.lookup;

/** Sums over ended games. Someone who played twice counts twice in {@code players}. */
public record Activity(long completedGames, long terminatedGames, long cancelledGames, long players, long playSeconds) {
    public static final Activity NONE = new Activity(0, 0, 0, 0, 0);

    public Activity plus(Activity other) {
        return new Activity(
                completedGames + other.completedGames,
                terminatedGames + other.terminatedGames,
                cancelledGames + other.cancelledGames,
                players + other.players,
                playSeconds + other.playSeconds);
    }
}
