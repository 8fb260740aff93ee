package hangtime.engine;

import hangtime.text.Scale;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** Says why a model does what it does, for the instruments. It is kept apart so that the model stays short. */
public interface Explainer<S extends Motion> {
    /** What will act on the body in its next step. */
    Forces forces(Sample<S> now);

    /** The arithmetic that led from one sample to the next. */
    Working working(Sample<S> before, Sample<S> after, Scale scale);

    /**
     * The height that a formula gives, by the seconds since a flight began, if there is a formula for these settings.
     *
     * @param flight its samples so far, from the last one before it moved
     */
    default Optional<DoubleUnaryOperator> exactHeight(List<Sample<S>> flight) {
        return Optional.empty();
    }

    /** For a model whose workings cannot be seen. Its painter does not offer the instruments that would need them. */
    static <S extends Motion> Explainer<S> none() {
        return new Explainer<>() {
            @Override
            public Forces forces(Sample<S> now) {
                return new Forces(1, List.of());
            }

            @Override
            public Working working(Sample<S> before, Sample<S> after, Scale scale) {
                return new Working(StepClock.RATE, scale);
            }
        };
    }
}
