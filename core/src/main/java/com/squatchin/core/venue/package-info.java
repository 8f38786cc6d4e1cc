/** Venues and who operates them, their zones from import to approval, and the signs posted at the nodes. */
package com.squatchin.core.venue;
