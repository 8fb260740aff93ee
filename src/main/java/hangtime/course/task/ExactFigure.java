package hangtime.course.task;

import hangtime.engine.Flight;
import hangtime.engine.Measure;
import hangtime.engine.Motion;
import hangtime.engine.PathExplainer;
import hangtime.engine.Sample;
import hangtime.engine.Spec;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;

/** A measure of one flight as the simulator's formula gives it, which stepping only comes close to. */
public record ExactFigure(Measure<?> measure, double value) {
    private static final double INSTANT = 1e-5;
    private static final int HALVINGS = 50;

    /** Those of the named measures that a formula gives for this run. Bounces and orbits are not one arc, so have none. */
    static <S extends Motion> List<ExactFigure> of(Spec<S> spec, Flight<S> run, List<String> measures) {
        Flight<S> trip = run.firstTrip();
        Optional<DoubleUnaryOperator> height =
                trip.ended() && trip.samples().size() > 2 && !(spec.explainer() instanceof PathExplainer)
                        ? spec.explainer().exactHeight(trip.samples())
                        : Optional.empty();
        return measures.stream()
                .map(spec::measure)
                // A later jump may have been higher or faster than the one that the formula is for.
                .filter(measure -> measure.read(run) == measure.read(trip))
                .flatMap(measure -> height
                        .flatMap(formula -> read(measure.name(), formula, trip))
                        .map(value -> new ExactFigure(measure, value))
                        .stream())
                .toList();
    }

    private static Optional<Double> read(String measure, DoubleUnaryOperator height, Flight<?> trip) {
        DoubleUnaryOperator climb =
                time -> (height.applyAsDouble(time + INSTANT) - height.applyAsDouble(time)) / INSTANT;
        double floor = trip.last().state().height();
        double apex = endOf(time -> climb.applyAsDouble(time) > 0, 0, 2 * trip.duration());
        double landing = endOf(time -> height.applyAsDouble(time) > floor, apex, 2 * trip.duration());
        if (height.applyAsDouble(apex) <= floor || height.applyAsDouble(2 * trip.duration()) > floor) {
            // The formula's arc does not come down where the run did.
            return Optional.empty();
        }
        double steepest = Math.max(Math.abs(climb.applyAsDouble(0)), Math.abs(climb.applyAsDouble(landing)));
        return switch (measure) {
            case "peak" -> Optional.of(height.applyAsDouble(apex));
            case "apex-time" -> Optional.of(apex);
            case "airtime" -> Optional.of(landing);
            case "range" -> steadyVx(trip).map(vx -> Math.abs(vx) * landing);
            case "top-speed" -> steadyVx(trip).map(vx -> Math.hypot(vx, steepest));
            default -> Optional.empty();
        };
    }

    /** The formula is for height alone, so it tells nothing of a body that is steered or slowed across. */
    private static Optional<Double> steadyVx(Flight<?> trip) {
        List<Double> speeds = trip.samples().stream()
                .<Motion>map(Sample::state)
                .filter(state -> !state.onGround())
                .map(Motion::vx)
                .distinct()
                .toList();
        return speeds.size() == 1 ? Optional.of(speeds.get(0)) : Optional.empty();
    }

    /** The time at which something stops being true, found by halving. */
    private static double endOf(DoublePredicate holds, double from, double to) {
        double early = from;
        double late = to;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (early + late) / 2;
            if (holds.test(middle)) {
                early = middle;
            } else {
                late = middle;
            }
        }
        return early;
    }
}
