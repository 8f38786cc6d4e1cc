/** What a player brings to a game: their traits, and whether they may play. */
package com.squatchin.core.profile;
