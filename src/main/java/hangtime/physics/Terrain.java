package hangtime.physics;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The solid boxes of a level. A sweep looks along the whole of a move, so no speed can skip one. */
public record Terrain(List<Box> solids) {
    /** The first solid that {@code body} meets on a sideways move, if any. */
    public @Nullable Box sweepX(Box body, double dx) {
        return nearest(
                Math.abs(dx),
                body::sharesRows,
                solid -> dx > 0 ? solid.left() - body.right() : body.left() - solid.right());
    }

    /** The first solid that {@code body} meets on a vertical move, if any. */
    public @Nullable Box sweepY(Box body, double dy) {
        return nearest(
                Math.abs(dy),
                body::sharesColumns,
                solid -> dy > 0 ? solid.top() - body.bottom() : body.top() - solid.bottom());
    }

    /** A solid that {@code body} is inside, if any. */
    public @Nullable Box overlapping(Box body) {
        return solids.stream().filter(body::overlaps).findFirst().orElse(null);
    }

    private @Nullable Box nearest(double reach, Predicate<Box> inLine, ToDoubleFunction<Box> gapTo) {
        if (reach == 0) {
            return null;
        }
        Box hit = null;
        double nearestGap = reach;
        for (Box solid : solids) {
            double gap = gapTo.applyAsDouble(solid);
            if (gap >= -Box.TOUCHING && gap <= nearestGap && inLine.test(solid)) {
                hit = solid;
                nearestGap = gap;
            }
        }
        return hit;
    }
}
