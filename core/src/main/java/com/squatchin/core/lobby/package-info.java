/** A game before play: creating and hosting it, finding and joining it, and starting it. */
package com.squatchin.core.lobby;
