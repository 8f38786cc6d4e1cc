/** Wire types for venues, their zones and their signs. */
package com.squatchin.protocol.venue;
