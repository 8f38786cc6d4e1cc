package com.squatchin.protocol.deal;

import static com.squatchin.protocol.signed.Samples.member;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.json.Base64Url;
import com.squatchin.protocol.venue.Node;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class DealTest {
    @Test
    void theCommitmentIsTheSeedsSha256() {
        assertThat(HexFormat.of().formatHex(Base64Url.decode(Deal.commitment(new byte[32]))))
                .isEqualTo("66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925");
    }

    @Property(seed = "1", tries = 100)
    void squatchesRankFirstUnderTheJdksHmacInAnyMemberOrder(
            @ForAll @Size(32) byte[] seed, @ForAll @IntRange(min = 4, max = 200) int players, @ForAll long shuffle)
            throws GeneralSecurityException {
        List<MemberId> members = new ArrayList<>(members(players));
        Mac hmac = Mac.getInstance("HmacSHA256");
        hmac.init(new SecretKeySpec(seed, "HmacSHA256"));
        members.sort(Comparator.comparing(member ->
                HexFormat.of().formatHex(hmac.doFinal(member.toString().getBytes(UTF_8)))));
        Set<MemberId> first = Set.copyOf(members.subList(0, players / 3));
        Collections.shuffle(members, new Random(shuffle));

        assertThat(Deal.squatches(seed, members, players / 3)).isEqualTo(first);
    }

    @Property(seed = "2", tries = 8)
    void eachMemberIsEquallyLikelyToBeASquatch(@ForAll @IntRange(min = 4, max = 30) int players, @ForAll long draws) {
        int deals = 3000;
        int squatchCount = Math.max(1, players / 5);
        List<MemberId> members = members(players);
        Random random = new Random(draws);
        Map<MemberId, Integer> dealt = new HashMap<>();
        for (int deal = 0; deal < deals; deal++) {
            byte[] seed = new byte[Deal.SEED_BYTES];
            random.nextBytes(seed);
            Deal.squatches(seed, members, squatchCount).forEach(squatch -> dealt.merge(squatch, 1, Integer::sum));
        }

        double chance = (double) squatchCount / players;
        double tolerance = 4.5 * Math.sqrt(deals * chance * (1 - chance));
        assertThat(dealt)
                .hasSize(players)
                .allSatisfy((member, times) ->
                        assertThat((double) times).isBetween(deals * chance - tolerance, deals * chance + tolerance));
    }

    @Property(seed = "3")
    void theCountIsTheFeasibleOneNearestOneInFive(
            @ForAll @IntRange(min = 4, max = 200) int players,
            @ForAll @Size(max = 120) List<@IntRange(min = 1, max = 14) Integer> capacities,
            @ForAll @IntRange(max = 6) int unlimited) {
        List<Node> nodes = new ArrayList<>(Collections.nCopies(unlimited, node(null)));
        capacities.forEach(capacity -> nodes.add(node(capacity)));
        int ideal = Math.max(1, players / 5);

        Optional<Integer> nearest = IntStream.rangeClosed(1, players / 3)
                .filter(k -> unlimited
                                + capacities.stream()
                                        .filter(capacity -> capacity * k >= players)
                                        .count()
                        >= 2L * k)
                .boxed()
                .min(Comparator.<Integer>comparingInt(k -> Math.abs(k - ideal)).thenComparingInt(k -> k));

        assertThat(Deal.squatchCount(players, nodes).stream().boxed().findAny()).isEqualTo(nearest);
    }

    @Test
    void fewNodesMeanFewerSquatchesAndSmallNodesMore() {
        assertThat(Deal.squatchCount(24, Collections.nCopies(12, node(null)))).hasValue(4);
        assertThat(Deal.squatchCount(24, Collections.nCopies(5, node(null)))).hasValue(2);
        assertThat(Deal.squatchCount(24, Collections.nCopies(12, node(4)))).hasValue(6);
        assertThat(Deal.squatchCount(24, Collections.nCopies(11, node(4)))).isEmpty();
    }

    private static List<MemberId> members(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> member(number))
                .toList();
    }

    private static Node node(Integer capacity) {
        return new Node(UUID.randomUUID(), "Spot", 0, 0, 15, capacity);
    }
}
