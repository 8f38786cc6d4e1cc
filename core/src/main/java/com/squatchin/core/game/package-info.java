/** A game and its members: the state machine, who may do what, the deadlines and the timeline. */
package com.squatchin.core.game;
