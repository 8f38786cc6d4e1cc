package com.squatchin.protocol.venue;

import java.util.List;

/** A GeoJSON polygon: the outer ring and then any holes, each a closed list of {@code [longitude, latitude]}. */
public record Boundary(String type, List<List<List<Double>>> coordinates) {}
