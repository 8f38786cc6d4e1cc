/** The steps that a game's workflow takes. Each is safe to run twice, and answers with the game as it then stands. */
package com.squatchin.core.lifecycle;
