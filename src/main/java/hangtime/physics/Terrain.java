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
            List<Box> own = near(region);
            List<Box> theirs = other.near(region);
            if (own.isEmpty() || theirs.isEmpty()) {
                return own.isEmpty() ? theirs : own;
            }
            List<Box> both = new ArrayList<>(own);
            both.addAll(theirs);
            return both;
        };
    }

    /** The first solid that {@code body} meets on a sideways move, if any. */
    default @Nullable Box sweepX(Box body, double dx) {
        List<Box> ahead = dx == 0 ? List.of() : near(body.aheadX(dx));
        return ahead.isEmpty()
                ? null
                : nearest(
                        ahead,
                        Math.abs(dx),
                        body::sharesRows,
                        solid -> dx > 0 ? solid.left() - body.right() : body.left() - solid.right());
    }

    /** The first solid that {@code body} meets on a vertical move, if any. */
    default @Nullable Box sweepY(Box body, double dy) {
        List<Box> ahead = dy == 0 ? List.of() : near(body.aheadY(dy));
        return ahead.isEmpty()
                ? null
                : nearest(
                        ahead,
                        Math.abs(dy),
                        body::sharesColumns,
                        solid -> dy > 0 ? solid.top() - body.bottom() : body.top() - solid.bottom());
    }

    /** A solid that {@code body} is inside, if any. */
    default @Nullable Box overlapping(Box body) {
        return near(body).stream().filter(body::overlaps).findFirst().orElse(null);
    }

    private static @Nullable Box nearest(
            List<Box> ahead, double reach, Predicate<Box> inLine, ToDoubleFunction<Box> gapTo) {

        Box hit = null;
        double nearestGap = reach + Box.TOUCHING;
        for (Box solid : ahead) {
            double gap = gapTo.applyAsDouble(solid);
            if (gap >= -Box.TOUCHING && gap <= nearestGap && inLine.test(solid)) {
                hit = solid;
                nearestGap = gap;
            }
        }
        return hit;
    }
}
