/** Routes for games: hosting, joining, playing and moderating. */
package com.squatchin.api.game;
