/** What staff look up: games, the audit log, zones that await review, and statistics. */
package com.squatchin.protocol.lookup;
