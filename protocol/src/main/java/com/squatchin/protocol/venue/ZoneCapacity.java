package com.squatchin.protocol.venue;

/** The largest game that a zone's nodes hold, along with every smaller one; 0 if they hold none. */
public record ZoneCapacity(int maxPlayers) {}
