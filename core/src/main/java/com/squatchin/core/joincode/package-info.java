/** The three words that let a player into a lobby. */
package com.squatchin.core.joincode;
