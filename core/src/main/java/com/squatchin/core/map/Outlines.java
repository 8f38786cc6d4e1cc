package com.squatchin.core.map;

import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Makes a drawn polygon fit to be a boundary. It only ever grows, so no node falls outside. */
final class Outlines {
    /** The boundary travels in every player's package. */
    static final int MAX_VERTICES = 200;

    private static final int MAX_DRAWN_VERTICES = 20_000;
    private static final int MAX_HOLES = 12;
    private static final BufferParameters SHARP =
            new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 2);

    private Outlines() {}

    /** Mends the slips of a hand-drawn outline, such as a last corner that overshoots the first. */
    static Polygon repaired(Polygon drawn, Plane plane) {
        if (drawn.getNumPoints() > MAX_DRAWN_VERTICES) {
            throw new Refusal(ErrorCode.TOO_LARGE, "The boundary may have at most 20,000 vertices.");
        }
        if (drawn.isValid()) {
            return drawn;
        }
        // A long outline can cross itself too often to untangle quickly. The margin joins up the loops of a short one.
        if (drawn.getNumPoints() <= MAX_VERTICES
                && plane.toDegrees(BufferOp.bufferOp(plane.toMetres(GeometryFixer.fix(drawn)), 0.5, SHARP))
                        instanceof Polygon mended
                && mended.isValid()
                && !mended.isEmpty()) {
            return mended;
        }
        throw Reading.unusable("The boundary polygon crosses itself. Draw it again as one simple outline.");
    }

    /** Covers the edge with an ever wider and plainer band, until few enough vertices are left. */
    static Polygon simplified(Polygon area, Plane plane) {
        if (area.getNumPoints() <= MAX_VERTICES) {
            return area;
        }
        Geometry exact = plane.toMetres(withLargestHoles(area));
        for (double tolerance = 0.25; ; tolerance *= 1.5) {
            Geometry edge = DouglasPeuckerSimplifier.simplify(exact.getBoundary(), tolerance);
            if (edge.getNumPoints() <= MAX_VERTICES
                    && plane.toDegrees(exact.union(BufferOp.bufferOp(edge, 1.2 * tolerance, SHARP)))
                            instanceof Polygon plain
                    && plain.getNumPoints() <= MAX_VERTICES
                    && plain.covers(area)) {
                return plain;
            }
        }
    }

    private static Polygon withLargestHoles(Polygon area) {
        LinearRing[] holes = IntStream.range(0, area.getNumInteriorRing())
                .mapToObj(area::getInteriorRingN)
                .sorted(Comparator.comparingDouble(hole -> -Area.ofRing(hole.getCoordinates())))
                .limit(MAX_HOLES)
                .toArray(LinearRing[]::new);
        return Plane.SHAPES.createPolygon(area.getExteriorRing(), holes);
    }
}
