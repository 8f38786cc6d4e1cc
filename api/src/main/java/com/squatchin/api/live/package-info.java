/** The live feed: server-sent events, with no thread held for a connection. */
package com.squatchin.api.live;
