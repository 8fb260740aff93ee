package hangtime.course.task;

import hangtime.course.task.Sketch.WrongShape;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds which of a sketch's wrong shapes a wrong drawing shows. A line that goes flat shows the same idea wherever it
 * does so, so a shape may be drawn at any size. But the real shape at a wrong size is known only by that size.
 */
final class WrongShapeFinder {
    // These two are shares of the graph's height.
    private static final double SAME_SHAPE = 0.008;
    private static final double LIKE_SHAPE = 0.035;

    private final Sketch sketch;
    private final Curve drawn;
    private final Curve real;

    /** The drawing until it runs into the graph's top or bottom, after which it shows the edge and not an idea. */
    private final Curve free;

    WrongShapeFinder(Sketch sketch, Curve drawn) {
        this.sketch = sketch;
        this.drawn = drawn;
        real = Curve.of(sketch.truth());
        int last = drawn.last();
        while (last > drawn.last() / 2 && isAtEdge(drawn.at(last))) {
            last--;
        }
        free = drawn.part(0, last);
    }

    Optional<WrongShape> find() {
        List<WrongShape> sizes =
                sketch.mistakes().stream().filter(this::hasRealShape).toList();
        return sizes.stream()
                .filter(shape -> isClose(shape)
                        && sketch.compare(drawn, sketch.asDrawn(shape))
                                .ofDirection()
                                .isEmpty())
                .min(Comparator.comparingDouble(this::distanceFrom))
                .or(() -> sketch.mistakes().stream()
                        .filter(shape -> !sizes.contains(shape) && (isLike(shape) || curvesLike(shape)))
                        .min(Comparator.comparingDouble(this::unlikeness)));
    }

    private boolean isAtEdge(double value) {
        double edge = value > 0 ? sketch.high() : sketch.low();
        return edge != 0 && value / edge > 0.97;
    }

    private boolean hasRealShape(WrongShape shape) {
        Curve wrong = Curve.of(shape.values());
        return wrong.missOfStretched(real) < SAME_SHAPE * sketch.height() && isStraight(wrong) == isStraight(real);
    }

    private boolean isClose(WrongShape shape) {
        return sketch.compare(drawn, sketch.asDrawn(shape)).ofSize().isEmpty()
                && 2 * distanceFrom(shape) < drawn.minus(real).meanSize();
    }

    private boolean isLike(WrongShape shape) {
        Curve wrong = Curve.of(shape.values());
        double miss = free.missOfStretched(wrong);
        // Stretched far enough, any shape looks straight.
        boolean bendsToo =
                isStraight(wrong) || 1.2 * miss + SAME_SHAPE * sketch.height() / 4 < free.missOfPolynomial(1);
        boolean misshapen = sketch.compare(drawn, sketch.truth()).ofShape().isPresent();
        return bendsToo
                && miss < free.missOfStretched(real)
                && (isClose(shape) || (misshapen && miss < LIKE_SHAPE * sketch.height() + free.tremor()));
    }

    /** No stretch turns one even curve into a deeper one, but both show the same idea. */
    private boolean curvesLike(WrongShape shape) {
        Curve wrong = Curve.of(shape.values());
        Optional<Difference.Kind> bend = bendOf(wrong);
        return bend.isPresent()
                && bend.equals(bendOf(free))
                && wrong.rise() * free.rise() > 0
                && isEvenlyCurved(wrong, 0)
                && isEvenlyCurved(free, free.tremor());
    }

    private Optional<Difference.Kind> bendOf(Curve curve) {
        return sketch.compare(curve, sketch.truth().subList(0, curve.last() + 1))
                .ofBend()
                .map(Difference::kind);
    }

    private static boolean isEvenlyCurved(Curve curve, double slack) {
        return curve.missOfPolynomial(2) < curve.missOfPolynomial(1) / 3 + slack;
    }

    private boolean isStraight(Curve curve) {
        return curve.missOfPolynomial(1) < SAME_SHAPE * sketch.height();
    }

    /** Shape decides, and size settles it between shapes that fit about as well. */
    private double unlikeness(WrongShape shape) {
        return free.missOfStretched(Curve.of(shape.values())) + distanceFrom(shape) / 20;
    }

    private double distanceFrom(WrongShape shape) {
        return drawn.minus(Curve.of(sketch.asDrawn(shape))).meanSize();
    }
}
