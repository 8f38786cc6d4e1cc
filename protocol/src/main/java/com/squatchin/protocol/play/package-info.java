/** Wire types for a phone's contact with the server during a game. */
package com.squatchin.protocol.play;
