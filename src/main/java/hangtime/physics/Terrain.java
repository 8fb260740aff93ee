package hangtime.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The solid parts of a level. A sweep looks along the whole of a move, so no speed can skip one. */
public interface Terrain {
    Terrain NONE = of(List.of());

    /** Every solid that may reach into a region. */
    List<Box> near(Box region);

    static Terrain of(List<Box> solids) {
        return region -> solids;
    }

    default Terrain and(Terrain other) {
        return region -> {
            List<Box> both = new ArrayList<>(near(region));
            both.addAll(other.near(region));
            return both;
        };
    }

    /** The first solid that {@code body} meets on a sideways move, if any. */
    default @Nullable Box sweepX(Box body, double dx) {
        return nearest(
                body.aheadX(dx),
                Math.abs(dx),
                body::sharesRows,
                solid -> dx > 0 ? solid.left() - body.right() : body.left() - solid.right());
    }

    /** The first solid that {@code body} meets on a vertical move, if any. */
    default @Nullable Box sweepY(Box body, double dy) {
        return nearest(
                body.aheadY(dy),
                Math.abs(dy),
                body::sharesColumns,
                solid -> dy > 0 ? solid.top() - body.bottom() : body.top() - solid.bottom());
    }

    /** A solid that {@code body} is inside, if any. */
    default @Nullable Box overlapping(Box body) {
        return near(body).stream().filter(body::overlaps).findFirst().orElse(null);
    }

    private @Nullable Box nearest(Box ahead, double reach, Predicate<Box> inLine, ToDoubleFunction<Box> gapTo) {
        if (reach == 0) {
            return null;
        }
        Box hit = null;
        double nearestGap = reach + Box.TOUCHING;
        for (Box solid : near(ahead)) {
            double gap = gapTo.applyAsDouble(solid);
            if (gap >= -Box.TOUCHING && gap <= nearestGap && inLine.test(solid)) {
                hit = solid;
                nearestGap = gap;
            }
        }
        return hit;
    }
}
