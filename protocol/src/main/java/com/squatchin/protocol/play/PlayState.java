package com.squatchin.protocol.play;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toList;

import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.signed.Directive;
import com.squatchin.protocol.signed.GamePackage;
import com.squatchin.protocol.signed.VerificationException;
import com.squatchin.protocol.signed.Verified;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a phone knows of its game from its package and the directives so far. Directives may be applied in any order, more
 * than once and from any source. It is immutable; to survive a restart, keep the signed directives and apply them again.
 *
 * <p>Every {@code now} is the server's time: the phone's, plus the offset from the last {@code server_time}.
 */
public final class PlayState {
    private final GamePackage contents;
    private final int sequence;
    private final Directive.State state;
    private final @Nullable Directive boot;

    public enum Standing {
        PLAYING,
        /** A directive lists this player as removed, but the server has not said so itself: sync when possible. */
        ASK_SERVER,
        REMOVED
    }

    private PlayState(GamePackage contents, int sequence, Directive.State state, @Nullable Directive boot) {
        this.contents = contents;
        this.sequence = sequence;
        this.state = state;
        this.boot = boot;
    }

    public static PlayState of(Verified<GamePackage> contents) {
        return new PlayState(
                contents.payload(), 0, new Directive.State(GameState.ACTIVE, null, 0, null, List.of()), null);
    }

    /** Applies a directive from a sync, a telemetry reply, the membership status or the live feed. */
    public PlayState fetched(Verified<Directive> verified) {
        Directive directive = verified.payload();
        PlayState next = relayed(verified);
        boolean ownBoot = directive.type() == Directive.Type.BOOT
                && contents.gameMemberId().equals(directive.gameMemberId());
        return ownBoot ? new PlayState(contents, next.sequence, next.state, directive) : next;
    }

    /** Applies a directive from another phone or a QR code. That never removes this player. */
    public PlayState relayed(Verified<Directive> verified) {
        Directive directive = verified.payload();
        VerificationException.require(
                directive.gameId().equals(contents.gameId()), "The directive is for another game.");
        return directive.sequence() > sequence
                ? new PlayState(contents, directive.sequence(), directive.state(), boot)
                : this;
    }

    /** What to send as {@code last_directive_sequence}. */
    public int sequence() {
        return sequence;
    }

    public Standing standing() {
        if (boot != null) {
            return Standing.REMOVED;
        }
        return removedMembers().contains(contents.gameMemberId()) ? Standing.ASK_SERVER : Standing.PLAYING;
    }

    /** The directive that removed this player, with the reason to show and the id to acknowledge. */
    public Optional<Directive> boot() {
        return Optional.ofNullable(boot);
    }

    /** The game's state at the newest directive. A game that runs out of time sends none. */
    public GameState gameState() {
        return state.gameState();
    }

    public boolean isPaused() {
        return gameState() == GameState.PAUSED;
    }

    /** Whether a directive has said that no more rounds are played. */
    public boolean isStopped() {
        return gameState() != GameState.ACTIVE && !isPaused();
    }

    public Optional<String> announcement() {
        return Optional.ofNullable(state.lastAnnouncement());
    }

    public List<MemberId> removedMembers() {
        return state.removed().stream()
                .map(position -> contents.roster().get(position).gameMemberId())
                .collect(toList());
    }

    /** Time played: negative before the first round, and still during a pause. */
    public Duration gameTime(Instant now) {
        return Duration.between(contents.rules().startsAt(), requireNonNullElse(state.pausedAt(), now))
                .minusSeconds(state.pausedSeconds());
    }

    /** The game time left in a round, negative once it is over. Round 0 is the lead before the first. */
    public Duration untilEndOf(int round, Instant now) {
        return Duration.ofSeconds((long) round * contents.rules().roundSeconds())
                .minus(gameTime(now));
    }

    /**
     * The round to be in: 0 before the first, and {@code round_count + 1} after the last. It is never before the round
     * already {@code reached}, so a phone that ran ahead through a missed pause waits, and replays nothing.
     */
    public int round(Instant now, int reached) {
        long byClock = Math.floorDiv(gameTime(now).toMillis(), contents.rules().roundSeconds() * 1000L) + 1;
        return (int) Math.max(reached, Math.min(byClock, contents.rules().roundCount() + 1L));
    }
}
