package com.squatchin.api;

import com.squatchin.api.admin.LookUpResource;
import com.squatchin.api.admin.PhotoReviewResource;
import com.squatchin.api.admin.PlayerAdminResource;
import com.squatchin.api.admin.PublicResource;
import com.squatchin.api.admin.TrustReviewResource;
import com.squatchin.api.clienterror.ClientErrorAdminResource;
import com.squatchin.api.clienterror.ClientErrorResource;
import com.squatchin.api.contract.ContractResource;
import com.squatchin.api.contract.DocsResource;
import com.squatchin.api.game.CheckInResource;
import com.squatchin.api.game.GamesResource;
import com.squatchin.api.game.HostingResource;
import com.squatchin.api.game.MembersResource;
import com.squatchin.api.game.ModerationResource;
import com.squatchin.api.game.OversightResource;
import com.squatchin.api.game.PlayResource;
import com.squatchin.api.greenlight.GreenLightAdminResource;
import com.squatchin.api.greenlight.GreenLightResource;
import com.squatchin.api.http.Conventions;
import com.squatchin.api.identity.AccountResource;
import com.squatchin.api.identity.ApiKeyResource;
import com.squatchin.api.identity.ProfileResource;
import com.squatchin.api.identity.SessionResource;
import com.squatchin.api.identity.SigningKeyResource;
import com.squatchin.api.identity.TicketResource;
import com.squatchin.api.live.Feeds;
import com.squatchin.api.live.LiveResource;
import com.squatchin.api.privacy.OwnDataResource;
import com.squatchin.api.privacy.PhotoResource;
import com.squatchin.api.venue.VenueResource;
import com.squatchin.api.venue.ZoneResource;
import com.squatchin.core.Core;
import io.dropwizard.core.setup.Environment;
import java.util.stream.Stream;

/** Every resource, with what it calls. */
final class Routes {
    private Routes() {}

    static void register(Environment environment, Core core, Feeds feeds) {
        Conventions.install(environment, core);
        Stream.of(
                        new SessionResource(core.signIns, core.sessions),
                        new AccountResource(core.registration, core.entrance.recovery),
                        new ProfileResource(core.profiles, core.devices, core.entrance.edits),
                        new ApiKeyResource(core.apiKeys),
                        new TicketResource(core.entrance.tickets, core.admin.directory),
                        new ContractResource(),
                        new DocsResource(),
                        new SigningKeyResource(core.keys),
                        new VenueResource(core.venues, core.zones),
                        new ZoneResource(core.zones),
                        new GreenLightResource(core.greenLights, core.grants),
                        new GreenLightAdminResource(core.greenLights, core.hosting),
                        new GamesResource(core.creation, core.browsing, core.joining),
                        new HostingResource(core.hosting, core.browsing, core.moderation),
                        new MembersResource(core.joining, core.browsing),
                        new PlayResource(core.packages, core.results, core.summaries),
                        new CheckInResource(core.checkIns, core.boots),
                        new LiveResource(core.liveTickets, feeds),
                        new OversightResource(core.moderators, core.reports, core.records),
                        new ClientErrorResource(core.clientErrors),
                        new ClientErrorAdminResource(core.clientErrors),
                        new ModerationResource(core.moderation),
                        new LookUpResource(core.admin),
                        new PublicResource(core.admin.publicReads),
                        new PhotoReviewResource(core.admin.photos),
                        new TrustReviewResource(core.admin.trustReviews),
                        new PlayerAdminResource(core.admin.directory, core.admin.players),
                        new PhotoResource(core.admin.photos),
                        new OwnDataResource(core.privacy))
                .forEach(environment.jersey()::register);
    }
}
