package com.squatchin.core.map;

import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.squatchin.protocol.venue.Zone;
import java.util.List;
import java.util.Map;

/** What a map file holds, in file order and whatever its format, before any zone rule is applied. */
record Reading(List<Spot> points, List<Outline> polygons, List<Zone.Skipped> skipped) {
    /** A point, with its other properties by lower-case key. The name is empty if it has none. */
    record Spot(String name, Position position, Map<String, String> properties) {}

    /** A polygon: the outer ring and then any holes, each of at least three positions. */
    record Outline(String name, List<List<Position>> rings) {}

    static Refusal unusable(String cause) {
        return new Refusal(ErrorCode.MAP_UNUSABLE, cause);
    }
}
