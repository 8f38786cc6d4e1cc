package com.squatchin.api.admin;

import com.squatchin.api.privacy.OwnDataResource;
import com.squatchin.api.privacy.PhotoBudget;
import com.squatchin.api.privacy.PhotoResource;
import com.squatchin.core.Core;
import java.util.List;

/** The resources of administration and privacy. */
public final class AdminResources {
    private AdminResources() {}

    public static List<Object> of(Core core) {
        return List.of(
                new LookUpResource(core.admin),
                new PublicResource(core.admin.publicReads),
                new PhotoReviewResource(core.admin.photos),
                new TrustReviewResource(core.admin.trustReviews),
                new PlayerAdminResource(core.admin.directory, core.admin.players),
                new PhotoResource(core.admin.photos),
                new PhotoBudget(),
                new OwnDataResource(core.privacy));
    }
}
