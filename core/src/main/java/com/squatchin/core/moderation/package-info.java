/** Moderators' orders: one path for REST, the console, workflow signals and the server's own rules. */
package com.squatchin.core.moderation;
