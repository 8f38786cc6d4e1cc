/** Wire types for a game's record, as its moderators read it. */
package com.squatchin.protocol.audit;
