/** Wire types for games and their members. */
package com.squatchin.protocol.game;
