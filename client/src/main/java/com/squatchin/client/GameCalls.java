package com.squatchin.client;

import com.squatchin.protocol.game.Bootstrap;
import com.squatchin.protocol.game.GamePatch;
import com.squatchin.protocol.game.GameView;
import com.squatchin.protocol.game.InsiderGameView;
import com.squatchin.protocol.game.JoinRequest;
import com.squatchin.protocol.game.Membership;
import com.squatchin.protocol.game.ModeratedRosterEntry;
import com.squatchin.protocol.game.RosterEntry;
import com.squatchin.protocol.id.GameId;
import com.squatchin.protocol.moderation.Order;
import com.squatchin.protocol.moderation.OrderReceipt;
import com.squatchin.protocol.result.ResultReceipt;
import com.squatchin.protocol.result.ResultReport;
import com.squatchin.protocol.result.Summary;
import java.util.List;

/** One player's calls on one game. The server decides which of them that player may make. */
public final class GameCalls {
    private final Session session;
    private final String path;

    GameCalls(Session session, GameId id) {
        this.session = session;
        this.path = "/v1/games/" + id;
    }

    public GameView view() {
        return get("").as(GameView.class);
    }

    /** The game with its join code, for members and hosts. */
    public InsiderGameView insiderView() {
        return get("").as(InsiderGameView.class);
    }

    public InsiderGameView patch(GamePatch patch) {
        return session.send(Call.of("PATCH", path, patch)).as(InsiderGameView.class);
    }

    /** Joins this game; a public one needs no join code. */
    public Membership join(JoinRequest request) {
        return post("/members", request).as(Membership.class);
    }

    public void leave() {
        session.send(Call.of("DELETE", path + "/members/me"));
    }

    public List<RosterEntry> roster() {
        return get("/members").asItems(RosterEntry.class);
    }

    /** The roster with what only moderators see. */
    public List<ModeratedRosterEntry> moderatedRoster() {
        return get("/members").asItems(ModeratedRosterEntry.class);
    }

    /** Opens a draft's lobby. */
    public InsiderGameView open() {
        return command("/open");
    }

    public InsiderGameView replaceJoinCode() {
        return command("/join-code");
    }

    /** Starts the game. If the reply still says {@code starting}, watch {@link #view()} for the outcome. */
    public InsiderGameView start() {
        return command("/start");
    }

    public InsiderGameView cancel() {
        return command("/cancel");
    }

    /** Ends play early and waits for results. */
    public InsiderGameView finish() {
        return command("/finish");
    }

    /** This member's package. Pass it through a {@link com.squatchin.protocol.signed.Verifier} before using it. */
    public Bootstrap bootstrap() {
        return get("/bootstrap").as(Bootstrap.class);
    }

    public ResultReceipt report(ResultReport result) {
        return post("/results", result).as(ResultReceipt.class);
    }

    /** The ended game with its deal, which {@link com.squatchin.protocol.deal.DealCheck} repeats. */
    public Summary summary() {
        return get("/summary").as(Summary.class);
    }

    public OrderReceipt pause(Order order) {
        return moderate("pause", order);
    }

    public OrderReceipt resume(Order order) {
        return moderate("resume", order);
    }

    public OrderReceipt announce(Order order) {
        return moderate("announce", order);
    }

    public OrderReceipt removeMembers(Order order) {
        return moderate("remove-members", order);
    }

    public OrderReceipt terminate(Order order) {
        return moderate("terminate", order);
    }

    private OrderReceipt moderate(String action, Order order) {
        return post("/moderation/" + action, order).as(OrderReceipt.class);
    }

    private InsiderGameView command(String route) {
        return session.send(Call.of("POST", path + route)).as(InsiderGameView.class);
    }

    private Reply get(String route) {
        return session.send(Call.of("GET", path + route));
    }

    private Reply post(String route, Object body) {
        return session.send(Call.of("POST", path + route, body));
    }
}
