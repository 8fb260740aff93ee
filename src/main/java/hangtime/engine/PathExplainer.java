package hangtime.engine;

import hangtime.text.Scale;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;

/** Explains a body that a height above a level floor cannot describe, such as one on a ramp or in orbit. */
public interface PathExplainer<S extends Motion> extends Explainer<S> {
    /** A simulator's explainer, if it is of this kind and these settings call for it. */
    static <S extends Motion> Optional<PathExplainer<S>> of(Spec<S> spec, Settings settings) {
        return spec.explainer() instanceof PathExplainer<S> explainer && explainer.travels(settings)
                ? Optional.of(explainer)
                : Optional.empty();
    }

    /** False where the body only goes up and down, so that its height says it all. */
    default boolean travels(Settings settings) {
        return true;
    }

    /** The place that a formula gives, by the seconds since the start. */
    DoubleFunction<Point> exactPath(Settings settings);

    @Override
    default Optional<DoubleUnaryOperator> exactHeight(List<Sample<S>> flight) {
        DoubleFunction<Point> path = exactPath(flight.get(0).settings());
        return Optional.of(seconds -> path.apply(seconds).height());
    }

    /** The seconds after which the path repeats itself, which is infinite if it never does. */
    default double period(Settings settings) {
        return Double.POSITIVE_INFINITY;
    }

    /** One moment in words. */
    String describe(Sample<S> now, Scale scale);
}
