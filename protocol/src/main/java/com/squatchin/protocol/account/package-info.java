/** Wire types for signing in and for what a player says about themselves. */
package com.squatchin.protocol.account;
