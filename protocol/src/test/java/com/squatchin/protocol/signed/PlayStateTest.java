package com.squatchin.protocol.signed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.squatchin.protocol.game.GameState;
import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.play.PlayState;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PlayStateTest {
    private static final List<MemberId> ROSTER =
            IntStream.rangeClosed(1, 6).mapToObj(Samples::member).toList();
    private static final GamePackage PACKAGE = Samples.gamePackage(Role.HUNTER, "Old Cedar", "", ROSTER, 1);
    private static final Instant START = PACKAGE.rules().startsAt();
    private static final PlayState FRESH = PlayState.of(new Verified<>(PACKAGE));

    /** A moderator's orders at random, beside a stopwatch that runs only while the game does. */
    private static final class Story {
        final List<Verified<Directive>> directives = new ArrayList<>();
        final SortedSet<Integer> removed = new TreeSet<>();
        Instant now = Samples.NOW;
        Duration stopwatch = Duration.between(START, now);
        Instant pausedAt;
        int pausedSeconds;
        String announcement;

        Story(Random random, int orders) {
            for (int sequence = 1; sequence <= orders; sequence++) {
                Directive.Type type = order(random);
                GameState state = pausedAt == null ? GameState.ACTIVE : GameState.PAUSED;
                directives.add(directive(
                        sequence,
                        type,
                        new Directive.State(state, pausedAt, pausedSeconds, announcement, List.copyOf(removed)),
                        null));
                int wait = random.nextInt(100);
                now = now.plusSeconds(wait);
                stopwatch = stopwatch.plusSeconds(pausedAt == null ? wait : 0);
            }
        }

        private Directive.Type order(Random random) {
            int choice = random.nextInt(4);
            if (choice == 0) {
                announcement = "Gate " + random.nextInt();
                return Directive.Type.ANNOUNCE;
            } else if (choice == 1) {
                removed.add(random.nextInt(ROSTER.size()));
                return Directive.Type.MEMBER_REMOVED;
            } else if (pausedAt == null) {
                pausedAt = now;
                return Directive.Type.PAUSE;
            }
            pausedSeconds += (int) Duration.between(pausedAt, now).toSeconds();
            pausedAt = null;
            return Directive.Type.RESUME;
        }
    }

    @Property(seed = "1", tries = 300)
    void theNewestDirectiveDecidesWhateverElseArrivesInAnyOrderFromAnySource(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int orders) {
        Random random = new Random(seed);
        Story story = new Story(random, orders);
        List<Verified<Directive>> heard = new ArrayList<>(List.of(story.directives.get(orders - 1)));
        random.ints(random.nextInt(2 * orders), 0, orders).forEach(i -> heard.add(story.directives.get(i)));
        Collections.shuffle(heard, random);

        PlayState phone = FRESH;
        for (Verified<Directive> directive : heard) {
            phone = random.nextBoolean() ? phone.fetched(directive) : phone.relayed(directive);
        }

        assertThat(phone.sequence()).isEqualTo(orders);
        assertThat(phone.gameTime(story.now)).isEqualTo(story.stopwatch);
        assertThat(phone.isPaused()).isEqualTo(story.pausedAt != null);
        assertThat(phone.announcement()).isEqualTo(Optional.ofNullable(story.announcement));
        assertThat(phone.removedMembers())
                .isEqualTo(story.removed.stream().map(ROSTER::get).toList());
        assertThat(phone.standing())
                .isEqualTo(story.removed.contains(0) ? PlayState.Standing.ASK_SERVER : PlayState.Standing.PLAYING);
    }

    @Property(seed = "2", tries = 200)
    void aFetchedBootRemovesThePlayerForGoodWheneverItArrives(@ForAll long seed) {
        Random random = new Random(seed);
        Verified<Directive> boot = boot(1 + random.nextInt(10), 0);
        List<Verified<Directive>> heard = new ArrayList<>(new Story(random, 10).directives);
        heard.add(boot);
        Collections.shuffle(heard, random);

        PlayState phone = FRESH;
        for (Verified<Directive> directive : heard) {
            phone = phone.fetched(directive);
        }

        assertThat(phone.standing()).isEqualTo(PlayState.Standing.REMOVED);
        assertThat(phone.boot()).contains(boot.payload());
        assertThat(phone.sequence()).isEqualTo(10);
    }

    @Test
    void aRelayedBootOnlySendsThePlayerToTheServer() {
        PlayState phone = FRESH.relayed(boot(1, 0));

        assertThat(phone.standing()).isEqualTo(PlayState.Standing.ASK_SERVER);
        assertThat(phone.boot()).isEmpty();
        assertThat(phone.fetched(boot(1, 0)).standing()).isEqualTo(PlayState.Standing.REMOVED);
    }

    @Test
    void anotherMembersBootRemovesOnlyThem() {
        PlayState phone = FRESH.fetched(boot(1, 3));

        assertThat(phone.standing()).isEqualTo(PlayState.Standing.PLAYING);
        assertThat(phone.removedMembers()).containsExactly(ROSTER.get(3));
    }

    @Test
    void roundsRunFromTheLeadToPastTheLast() {
        assertThat(LongStream.of(-400_000, -1, 0, 299_999, 300_000, 9_000_000)
                        .mapToObj(millis -> FRESH.round(START.plusMillis(millis), 0)))
                .containsExactly(0, 0, 1, 1, 2, 2);
    }

    @Test
    void aPhoneThatRanAheadThroughAPauseWaitsInItsRound() {
        Instant now = START.plusSeconds(10);
        PlayState told = FRESH.relayed(directive(
                2, Directive.Type.RESUME, new Directive.State(GameState.ACTIVE, null, 40, null, List.of()), null));

        assertThat(told.round(now, 0)).isZero();
        assertThat(told.round(now, FRESH.round(now, 0))).isOne();
        assertThat(told.untilEndOf(1, now)).hasSeconds(330);
    }

    @Test
    void aFinishOrATerminationStopsPlay() {
        assertThat(Stream.of(GameState.ACTIVE, GameState.PAUSED, GameState.COMPLETING, GameState.TERMINATED)
                        .map(state -> new Directive.State(state, null, 0, null, List.of()))
                        .map(state -> FRESH.relayed(directive(1, Directive.Type.ANNOUNCE, state, null))
                                .isStopped()))
                .containsExactly(false, false, true, true);
    }

    @Test
    void aDirectiveVerifiedForAnotherGameIsRefused() {
        Directive own = boot(1, 0).payload();
        Verified<Directive> foreign = new Verified<>(new Directive(
                own.format(), own.directiveId(), GameId.random(), 1, own.type(), START, own.state(), null, null));

        assertThatThrownBy(() -> FRESH.fetched(foreign)).hasMessageContaining("another game");
    }

    private static Verified<Directive> boot(int sequence, int position) {
        return directive(
                sequence,
                Directive.Type.BOOT,
                new Directive.State(GameState.ACTIVE, null, 0, null, List.of(position)),
                ROSTER.get(position));
    }

    private static Verified<Directive> directive(
            int sequence, Directive.Type type, Directive.State state, MemberId booted) {
        return new Verified<>(new Directive(
                Signer.FORMAT, new UUID(3, sequence), Samples.GAME, sequence, type, START, state, booted, null));
    }
}
