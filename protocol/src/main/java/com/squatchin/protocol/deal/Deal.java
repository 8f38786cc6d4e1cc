package com.squatchin.protocol.deal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.signed.Sha256;
import com.squatchin.protocol.venue.Node;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.util.Arrays;

/** How many Squatches a game has, and who they are. */
public final class Deal {
    public static final int SEED_BYTES = 32;

    private static final int PLAYERS_PER_SQUATCH = 5;
    private static final int SMALLEST_CAMP = 3;

    private Deal() {}

    /** What every package says about the seed without giving it away. */
    public static String commitment(byte[] seed) {
        return Sha256.base64Url(seed);
    }

    /** The members who rank first under the seed. The order of {@code members} does not matter. */
    public static Set<MemberId> squatches(byte[] seed, Collection<MemberId> members, int squatchCount) {
        if (squatchCount < 1 || squatchCount > members.size()) {
            throw new IllegalArgumentException(
                    "Cannot deal " + squatchCount + " Squatches among " + members.size() + " members.");
        }
        HMac hmac = new HMac(new SHA256Digest());
        hmac.init(new KeyParameter(seed));
        Map<byte[], MemberId> byRank = new TreeMap<>(Arrays::compareUnsigned);
        for (MemberId member : members) {
            byte[] text = member.toString().getBytes(UTF_8);
            byte[] rank = new byte[hmac.getMacSize()];
            hmac.update(text, 0, text.length);
            hmac.doFinal(rank, 0);
            byRank.put(rank, member);
        }
        return byRank.values().stream().limit(squatchCount).collect(toSet());
    }

    /**
     * The workable number of Squatches nearest to one in five, the lower on a tie; empty if the nodes cannot hold this
     * many players. Each Squatch leads a camp of at least three, and needs two nodes that hold the largest camp, since
     * no node is used two rounds running.
     */
    public static OptionalInt squatchCount(int players, List<Node> nodes) {
        int[] nodesHolding = nodesHoldingAtLeast(players, nodes);
        int ideal = Math.max(1, players / PLAYERS_PER_SQUATCH);
        OptionalInt best = OptionalInt.empty();
        for (int count = 1; count * SMALLEST_CAMP <= players; count++) {
            int largestCamp = (players + count - 1) / count;
            boolean nearer = !best.isPresent() || Math.abs(count - ideal) < Math.abs(best.getAsInt() - ideal);
            if (nearer && nodesHolding[largestCamp] >= 2 * count) {
                best = OptionalInt.of(count);
            }
        }
        return best;
    }

    /** For each camp size up to {@code players}, how many nodes have room for it. */
    private static int[] nodesHoldingAtLeast(int players, List<Node> nodes) {
        int[] holding = new int[players + 1];
        for (Node node : nodes) {
            Integer capacity = node.capacity();
            holding[capacity == null ? players : Math.min(capacity, players)]++;
        }
        for (int size = players - 1; size >= 0; size--) {
            holding[size] += holding[size + 1];
        }
        return holding;
    }
}
