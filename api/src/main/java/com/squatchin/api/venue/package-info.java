/** The routes for venues, operators, zones and signs. */
package com.squatchin.api.venue;
