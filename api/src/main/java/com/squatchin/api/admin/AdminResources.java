package com.squatchin.api.admin;

import com.squatchin.core.Core;
import java.util.List;

/** The resources of administration and privacy. */
public final class AdminResources {
    private AdminResources() {}

    public static List<Object> of(Core core) {
        return List.of(new LookUpResource(core.admin));
    }
}
