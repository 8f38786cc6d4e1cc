package com.squatchin.api.venue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.squatchin.api.dev.LocalPostgres;
import com.squatchin.core.audit.AuditLog;
import com.squatchin.core.audit.Channel;
import com.squatchin.core.db.Database;
import com.squatchin.core.db.Paging;
import com.squatchin.core.db.Schema;
import com.squatchin.core.identity.AccountRole;
import com.squatchin.core.identity.Accounts;
import com.squatchin.core.identity.Caller;
import com.squatchin.core.signing.MasterKey;
import com.squatchin.core.signing.Secrets;
import com.squatchin.core.venue.Venues;
import com.squatchin.core.venue.Zones;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.id.Id;
import com.squatchin.protocol.id.PlayerId;
import com.squatchin.protocol.id.VenueId;
import com.squatchin.protocol.id.ZoneId;
import com.squatchin.protocol.json.Base64Url;
import com.squatchin.protocol.json.Json;
import com.squatchin.protocol.venue.NewVenue;
import com.squatchin.protocol.venue.Operator;
import com.squatchin.protocol.venue.Sign;
import com.squatchin.protocol.venue.Venue;
import com.squatchin.protocol.venue.Zone;
import com.squatchin.protocol.venue.ZoneSummary;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of venues, zones and signs, on a real database and without HTTP. */
class VenueRulesTest {
    private static final Paging ALL = new Paging(200, 0);
    private static final Clock CLOCK = Clock.systemUTC();

    private static LocalPostgres postgres;
    private static Database db;
    private static Accounts accounts;
    private static Venues venues;
    private static Zones zones;

    private Caller administrator;
    private Caller operator;
    private VenueId park;

    @BeforeAll
    static void startPostgres(@TempDir Path folder) {
        postgres = LocalPostgres.start(folder, 0);
        Schema.migrate(postgres.url());
        db = new Database(postgres.url(), 4);
        accounts = new Accounts(db);
        AuditLog audit = new AuditLog(db, CLOCK);
        venues = new Venues(db, audit, CLOCK);
        zones = new Zones(db, new MasterKey(Secrets.randomBytes(32)), audit, CLOCK);
    }

    @AfterAll
    static void stopPostgres() {
        db.close();
        postgres.close();
    }

    @BeforeEach
    void aVenueWithAnOperatorAndOneAdministrator() {
        db.sql("UPDATE player SET roles = '{}'").run();
        administrator = anAccount(AccountRole.ADMINISTRATOR);
        park = venues.create(administrator, new NewVenue("Park", "Walk, do not run."))
                .venueId();
        PlayerId player = anAccount().id();
        venues.addOperator(administrator, park, player);
        operator = as(player);
    }

    @Test
    void anOperatorReachesOnlyTheirOwnVenue() {
        VenueId zoo = venues.create(administrator, new NewVenue("Zoo", null)).venueId();
        Zone zone = zones.importMap(administrator, zoo, null, "application/geo+json", map(8, 8.001));

        assertThat(venues.list(administrator, ALL).items())
                .extracting(Venue::venueId)
                .contains(park, zoo);
        assertThat(venues.list(operator, ALL).items()).containsExactly(venues.get(park));
        for (ThrowingCallable act : List.<ThrowingCallable>of(
                () -> venues.list(anAccount(AccountRole.MODERATOR), ALL),
                () -> venues.create(operator, new NewVenue("Mine", null)),
                () -> venues.addOperator(operator, park, administrator.id()),
                () -> venues.removeOperator(operator, park, operator.id()),
                () -> venues.operators(operator, zoo),
                () -> zones.importMap(operator, zoo, null, "application/geo+json", map(8, 8.001)),
                () -> zones.list(operator, zoo, ALL),
                () -> zones.signs(operator, zone.gameZoneId()),
                () -> zones.reissueSign(
                        operator, zone.gameZoneId(), zone.nodes().get(0).nodeId()),
                () -> zones.approve(operator, aZone(8, 8.001).gameZoneId()))) {
            assertRefused(ErrorCode.FORBIDDEN, act);
        }
    }

    @Test
    void aRemovedOperatorLosesTheVenueAtOnceAndEachChangeIsAuditedOnce() {
        assertThat(venues.addOperator(administrator, park, operator.id()))
                .extracting(Operator::userId)
                .containsExactly(operator.id());

        assertThat(venues.removeOperator(administrator, park, operator.id())).isEmpty();

        assertRefused(ErrorCode.FORBIDDEN, () -> venues.get(as(operator.id()), park));
        assertThat(audited(park)).containsExactly("venue.create", "venue.add_operator", "venue.remove_operator");
    }

    @Test
    void whatDoesNotExistIsNotFound() {
        assertRefused(ErrorCode.NOT_FOUND, () -> venues.addOperator(administrator, park, PlayerId.random()));
        assertRefused(ErrorCode.NOT_FOUND, () -> venues.removeOperator(administrator, VenueId.random(), operator.id()));
        assertRefused(ErrorCode.NOT_FOUND, () -> zones.list(administrator, VenueId.random(), ALL));
        assertRefused(ErrorCode.NOT_FOUND, () -> zones.get(ZoneId.random()));
        assertRefused(
                ErrorCode.NOT_FOUND,
                () -> zones.reissueSign(operator, aZone(8, 8.001).gameZoneId(), UUID.randomUUID()));
    }

    @Test
    void aZoneIsDecidedOnce() {
        Zone zone = aZone(8, 8.001);
        ZoneId id = zone.gameZoneId();
        assertThat(zones.list(operator, park, ALL).items())
                .containsExactly(new ZoneSummary(id, park, "Lawn", Zone.Status.PENDING, 2, zone.createdAt()));

        assertThat(zones.approve(administrator, id)).isEqualTo(zones.approve(administrator, id));

        assertRefused(ErrorCode.INVALID_TRANSITION, () -> zones.reject(administrator, id));
        assertThat(zones.get(id).status()).isEqualTo(Zone.Status.APPROVED);
        assertThat(audited(id)).containsExactly("zone.import", "zone.approve");
    }

    @Test
    void anApprovalThatRollsBackIsNotRemembered() {
        ZoneId id = aZone(8, 8.001).gameZoneId();

        assertRefused(
                ErrorCode.NOT_FOUND,
                () -> db.useTransaction(() -> {
                    zones.approve(administrator, id);
                    venues.get(VenueId.random());
                }));

        assertThat(zones.get(id).status()).isEqualTo(Zone.Status.PENDING);
    }

    @Test
    void anAdministratorReviewsTheirOwnZoneOnlyWhenNoOtherCan() {
        ZoneId id = zones.importMap(administrator, park, null, "application/geo+json", map(8, 8.001))
                .gameZoneId();
        Caller colleague = anAccount(AccountRole.ADMINISTRATOR);
        assertRefused(ErrorCode.INDEPENDENT_REVIEW_REQUIRED, () -> zones.approve(administrator, id));

        db.sql("UPDATE player SET banned_at = now() WHERE id = ?", colleague.id())
                .run();

        assertThat(zones.approve(administrator, id).status()).isEqualTo(Zone.Status.APPROVED);
    }

    @Test
    void anEditKeepsTheSignsOfUnchangedNodesWithinTheVenue() {
        List<Sign> before = signs(aZone(8, 8.001));
        List<Sign> after = signs(aZone(8, 8.002, 8.003));
        VenueId zoo = venues.create(administrator, new NewVenue("Zoo", null)).venueId();

        assertThat(after).hasSize(3).filteredOn(before::contains).containsExactly(before.get(0));
        assertThat(after)
                .extracting(Sign::signCode)
                .doesNotHaveDuplicates()
                .doesNotContain(before.get(1).signCode());
        assertThat(signs(zones.importMap(administrator, zoo, null, "application/geo+json", map(8, 8.001))))
                .doesNotContainAnyElementsOf(before);
    }

    @Test
    void theLargestZoneHasASealed128BitCodeForEveryNode() {
        Zone zone =
                aZone(IntStream.range(0, 2_000).mapToDouble(i -> 8 + i / 1e5).toArray());

        Map<UUID, String> codes = zones.signCodes(zone.gameZoneId());

        assertThat(Set.copyOf(codes.values())).hasSize(2_000).allMatch(code -> Base64Url.decode(code).length == 16);
        UUID node = zone.nodes().get(0).nodeId();
        assertThat(db.sql("SELECT encode(sealed_code, 'escape') FROM sign WHERE node_id = ?", node)
                        .one(String.class))
                .doesNotContain(codes.get(node));
    }

    @ParameterizedTest
    @ValueSource(strings = {"starting", "active", "paused", "completing"})
    void aSharedSignIsReissuedEverywhereButNotWhileAGameUsesIt(String state) {
        Zone first = aZone(8, 8.001);
        Zone edited = aZone(8, 8.002);
        List<Sign> before = signs(edited);
        UUID shared = before.get(0).nodeId();
        aGameIn(first, state);

        assertRefused(ErrorCode.INVALID_TRANSITION, () -> zones.reissueSign(operator, edited.gameZoneId(), shared));
        assertThat(zones.reissueSign(
                        operator, edited.gameZoneId(), before.get(1).nodeId()))
                .isNotEqualTo(before.get(1));

        db.sql("UPDATE game SET state = 'lobby', paused_at = NULL").run();
        Sign reissued = zones.reissueSign(operator, edited.gameZoneId(), shared);

        assertThat(reissued).isNotEqualTo(before.get(0)).isIn(signs(first)).isIn(signs(edited));
    }

    private Zone aZone(double... longitudes) {
        return zones.importMap(operator, park, "Lawn", "application/geo+json", map(longitudes));
    }

    private List<Sign> signs(Zone zone) {
        return zones.signs(administrator, zone.gameZoneId());
    }

    private void aGameIn(Zone zone, String state) {
        db.sql("INSERT INTO signing_key VALUES ('old', '', now(), now()) ON CONFLICT DO NOTHING")
                .run();
        db.sql("""
                WITH light AS (
                    INSERT INTO green_light (id, venue_id, zone_id, signing_key_id, entry_code_hash, sealed_entry_code, issued_at,
                                             valid_from, expires_at, max_players, max_rounds, allowed_templates,
                                             require_photo, require_presence)
                    VALUES (:id, :venue, :zone, 'old', uuid_send(:id), '', now(), now(), 'infinity', 4, 1, '{}', false, false)
                )
                INSERT INTO game (id, green_light_id, venue_id, zone_id, creator_id, name, visibility, template, max_players,
                                  round_count, round_seconds, lead_seconds, result_window_seconds, start_mode, state,
                                  state_since, join_code_hash, sealed_join_code, created_at, paused_at)
                VALUES (:id, :id, :venue, :zone, :creator, 'Game', 'private', 'classic', 4, 1, 1, 0, 5, 'creator_start', :state,
                        now(), uuid_send(:id), '', now(), CASE :state WHEN 'paused' THEN now() END)
                """)
                .with("id", UUID.randomUUID())
                .with("venue", park)
                .with("zone", zone.gameZoneId())
                .with("creator", operator.id())
                .with("state", state)
                .run();
    }

    private static byte[] map(double... longitudes) {
        return Json.bytes(Map.of(
                "type",
                "MultiPoint",
                "coordinates",
                Arrays.stream(longitudes).mapToObj(east -> List.of(east, 50.0)).toList()));
    }

    private static Caller anAccount(AccountRole... roles) {
        PlayerId id = PlayerId.random();
        db.sql(
                        "INSERT INTO player (id, display_name, roles, created_at) VALUES (?, 'Staff', ?, now())",
                        id,
                        List.of(roles))
                .run();
        return as(id);
    }

    private static Caller as(PlayerId id) {
        return new Caller(accounts.get(id), Channel.SYSTEM, UUID.randomUUID(), CLOCK.instant());
    }

    private static List<String> audited(Id subject) {
        return db.sql("SELECT action FROM audit_entry WHERE subject_id = ? ORDER BY id", subject)
                .list(String.class);
    }

    private static void assertRefused(ErrorCode code, ThrowingCallable act) {
        assertThatThrownBy(act)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }
}
