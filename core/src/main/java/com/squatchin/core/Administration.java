package com.squatchin.core;

import com.squatchin.core.lookup.AuditTrail;
import com.squatchin.core.lookup.GameDirectory;
import com.squatchin.core.lookup.Statistics;
import com.squatchin.core.lookup.ZoneQueue;

/** What staff look up, review and manage. */
public final class Administration {
    public final GameDirectory games;
    public final AuditTrail auditTrail;
    public final ZoneQueue zoneQueue;
    public final Statistics statistics;

    Administration(Core core) {
        games = new GameDirectory(core.db);
        auditTrail = new AuditTrail(core.db);
        zoneQueue = new ZoneQueue(core.db);
        statistics = new Statistics(core.db, core.clock);
    }
}
