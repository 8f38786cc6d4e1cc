package com.squatchin.protocol.deal;

import static com.squatchin.protocol.signed.VerificationException.require;
import static java.util.stream.Collectors.toSet;

import com.squatchin.protocol.game.Role;
import com.squatchin.protocol.id.MemberId;
import com.squatchin.protocol.json.Base64Url;
import com.squatchin.protocol.result.Summary;
import com.squatchin.protocol.signed.GamePackage;
import com.squatchin.protocol.signed.VerificationException;
import java.util.Set;

/**
 * Repeats the deal from a summary. Passing shows that no role was changed after the start; it does not show that the
 * server drew its seed honestly. A failure is a {@link VerificationException} that says what does not add up.
 */
public final class DealCheck {
    private DealCheck() {}

    /** Checks the summary against everything that a member's package promised at the start. */
    public static void check(Summary summary, GamePackage promised) {
        require(summary.gameId().equals(promised.gameId()), "The summary and the package are of different games.");
        require(
                membersOf(summary)
                        .equals(promised.roster().stream()
                                .map(entry -> entry.gameMemberId())
                                .collect(toSet())),
                "The summary's players are not the package's roster.");
        check(summary, promised.dealCommitment());
        Set<MemberId> squatches = squatchesOf(summary);
        require(
                squatches.size() == promised.rules().squatchCount(),
                "The summary and the package disagree on the number of Squatches.");
        require(
                squatches.contains(promised.gameMemberId()) == (promised.role() == Role.SQUATCH),
                "The role in the package of member " + promised.gameMemberId()
                        + " is not the one that the seed deals.");
    }

    /** Checks that the revealed seed is the one committed to, and that it deals the roles that the summary shows. */
    public static void check(Summary summary, String commitment) {
        Summary.RevealedDeal deal = summary.deal();
        if (deal == null) {
            throw new VerificationException("The summary reveals no deal.");
        }
        byte[] seed = seedOf(deal);
        require(deal.commitment().equals(commitment), "The summary names another commitment than the package.");
        require(Deal.commitment(seed).equals(commitment), "The revealed seed is not the one that was committed to.");
        Set<MemberId> members = membersOf(summary);
        require(members.size() == summary.players().size(), "The summary lists a player twice.");
        require(
                deal.squatchCount() >= 1 && deal.squatchCount() <= members.size(),
                "The summary's squatch_count does not fit its number of players.");
        require(
                Deal.squatches(seed, members, deal.squatchCount()).equals(squatchesOf(summary)),
                "The summary's Squatches are not the ones that its seed deals.");
    }

    private static byte[] seedOf(Summary.RevealedDeal deal) {
        try {
            byte[] seed = Base64Url.decode(deal.seed());
            require(seed.length == Deal.SEED_BYTES, "The revealed seed is not " + Deal.SEED_BYTES + " bytes long.");
            return seed;
        } catch (IllegalArgumentException e) {
            throw new VerificationException("The revealed seed is not base64url.", e);
        }
    }

    private static Set<MemberId> membersOf(Summary summary) {
        return summary.players().stream().map(Summary.DealtPlayer::gameMemberId).collect(toSet());
    }

    private static Set<MemberId> squatchesOf(Summary summary) {
        return summary.players().stream()
                .filter(player -> player.role() == Role.SQUATCH)
                .map(Summary.DealtPlayer::gameMemberId)
                .collect(toSet());
    }
}
