/** Typed ids, so that two UUIDs cannot be swapped. Each travels as a plain UUID. */
package com.squatchin.protocol.id;
