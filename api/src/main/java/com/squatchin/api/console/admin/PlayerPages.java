package com.squatchin.api.console.admin;

import static com.squatchin.api.console.web.Html.PAGES;

import com.squatchin.api.console.web.Done;
import com.squatchin.api.console.web.FromCookie;
import com.squatchin.api.console.web.Html;
import com.squatchin.api.console.web.Links;
import com.squatchin.api.console.web.Visit;
import com.squatchin.core.identity.Steward;
import com.squatchin.core.input.Choices;
import com.squatchin.core.players.PlayerAdministration;
import com.squatchin.core.players.PlayerDirectory;
import com.squatchin.protocol.admin.Ban;
import com.squatchin.protocol.admin.PlayerPatch;
import com.squatchin.protocol.id.PlayerId;
import gg.jte.models.runtime.JteModel;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;

/** Finding players, and acting on their accounts. */
@Path(Links.PLAYERS)
@Produces(MediaType.APPLICATION_JSON)
public final class PlayerPages {
    private final PlayerDirectory directory;
    private final PlayerAdministration players;

    public PlayerPages(PlayerDirectory directory, PlayerAdministration players) {
        this.directory = directory;
        this.players = players;
    }

    @GET
    @Produces(Html.TYPE)
    public JteModel search(
            @FromCookie Visit visit,
            @QueryParam("search") @DefaultValue("") String search,
            @QueryParam("state") @DefaultValue("all") String stateName,
            @QueryParam("offset") int offset) {
        PlayerDirectory.State state = Choices.one("state", stateName, PlayerDirectory.State.class);
        return PAGES.adminPlayers(
                visit, search, state, directory.search(steward(visit), search, state, Visit.from(offset)));
    }

    @GET
    @Path("/{user_id}")
    @Produces(Html.TYPE)
    public JteModel show(@FromCookie Visit visit, @PathParam("user_id") PlayerId id) {
        return PAGES.adminPlayer(visit, directory.get(steward(visit), id));
    }

    @POST
    @Path("/{user_id}")
    public Done edit(@FromCookie Visit visit, @PathParam("user_id") PlayerId id, PlayerPatch patch) {
        players.edit(steward(visit), id, patch);
        return Done.here("Saved.");
    }

    @POST
    @Path("/{user_id}/ban")
    public Done ban(@FromCookie Visit visit, @PathParam("user_id") PlayerId id, Ban ban) {
        players.ban(steward(visit), id, ban);
        return Done.here("Banned.");
    }

    @POST
    @Path("/{user_id}/unban")
    public Done unban(@FromCookie Visit visit, @PathParam("user_id") PlayerId id) {
        players.unban(steward(visit), id);
        return Done.here("The ban is lifted.");
    }

    @POST
    @Path("/{user_id}/sign-out")
    public Done signOut(@FromCookie Visit visit, @PathParam("user_id") PlayerId id) {
        players.signOut(steward(visit), id);
        return Done.here("Signed out everywhere.");
    }

    @POST
    @Path("/{user_id}/delete")
    public Done delete(@FromCookie Visit visit, @PathParam("user_id") PlayerId id) {
        players.delete(steward(visit), id);
        return Done.here("Deleted. The account can still be restored.");
    }

    @POST
    @Path("/{user_id}/restore")
    public Done restore(@FromCookie Visit visit, @PathParam("user_id") PlayerId id) {
        players.restore(steward(visit), id);
        return Done.here("Restored.");
    }

    @POST
    @Path("/{user_id}/erase")
    public Done erase(@FromCookie Visit visit, @PathParam("user_id") PlayerId id) {
        players.erase(steward(visit), id);
        return Done.at(Links.PLAYERS, "The account is shut, and its data is being erased.");
    }

    private static Steward steward(Visit visit) {
        return Steward.of(visit.caller());
    }
}
