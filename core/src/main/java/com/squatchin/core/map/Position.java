package com.squatchin.core.map;

/** A place on Earth, in WGS 84 degrees. */
record Position(double latitude, double longitude) {}
