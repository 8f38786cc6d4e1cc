/** Wire types for the live feed. */
package com.squatchin.protocol.live;
