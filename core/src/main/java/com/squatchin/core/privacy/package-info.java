/** Retention, a player's export, and the erasure of an account. */
package com.squatchin.core.privacy;
