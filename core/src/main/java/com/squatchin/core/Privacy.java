package com.squatchin.core;

import com.squatchin.core.privacy.Retention;

/** What limits the keeping of personal data, and what players can do about their own. */
public final class Privacy {
    public final Retention retention;

    Privacy(Core core) {
        retention = new Retention(core.db, core.clock);
    }
}
