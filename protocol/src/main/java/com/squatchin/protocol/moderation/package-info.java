/** Wire types for moderators' orders. */
package com.squatchin.protocol.moderation;
