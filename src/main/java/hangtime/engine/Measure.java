package hangtime.engine;

import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One number that sums up a whole run. It is infinite for something that never happened, such as a landing. */
public record Measure<S extends Motion>(String name, String label, Unit unit, ToDoubleFunction<Flight<S>> reader) {
    /** The measures that every simulator has. Where a run has several jumps, the timed ones are of the first. */
    static <S extends Motion> List<Measure<S>> standard() {
        return List.of(
                new Measure<>("peak", "peak", Unit.LENGTH, run -> ifTurned(run, run.peak())),
                new Measure<>("apex-time", "time to the top", Unit.TIME, run -> apexTime(run.firstTrip())),
                new Measure<>(
                        "airtime", "time in the air", Unit.TIME, run -> ifEnded(run.firstTrip(), Flight::duration)),
                new Measure<>("range", "range", Unit.LENGTH, run -> ifEnded(run.firstTrip(), Flight::range)),
                new Measure<>("top-speed", "top speed", Unit.SPEED, Measure::topSpeed),
                new Measure<>(
                        "final-height",
                        "final height",
                        Unit.LENGTH,
                        run -> run.last().state().height()),
                new Measure<>("rest-time", "time to come to rest", Unit.TIME, run -> ifEnded(run, Flight::duration)));
    }

    /** The height at which a run first passes {@code x}, or 0 if it never gets there. */
    public static <S extends Motion> Measure<S> heightAt(double x) {
        return new Measure<>("height-at", "height at the wall", Unit.LENGTH, run -> {
            for (int i = 1; i < run.samples().size(); i++) {
                Point from = Point.of(run.samples().get(i - 1).state());
                Point to = Point.of(run.samples().get(i).state());
                if (from.x() != to.x()
                        && !run.samples().get(i).state().restarted()
                        && (from.x() - x) * (to.x() - x) <= 0) {
                    return from.toward(to, (x - from.x()) / (to.x() - from.x())).height();
                }
            }
            return 0;
        });
    }

    public double read(Flight<S> run) {
        return reader.applyAsDouble(run);
    }

    /** A reading as a student sees it. */
    public String show(double value, Scale scale) {
        return Double.isInfinite(value) ? "never" : unit.format(value, scale, decimals());
    }

    /** How many decimals of the model's own unit are worth showing. */
    public int decimals() {
        return unit == Unit.TIME ? 2 : unit == Unit.LENGTH ? 1 : 0;
    }

    private static double apexTime(Flight<?> trip) {
        return ifTurned(trip, trip.apex().time() - trip.first().time());
    }

    private static double topSpeed(Flight<?> run) {
        return run.samples().stream()
                .mapToDouble(sample -> sample.state().speed())
                .max()
                .orElse(0);
    }

    /** A body that was still climbing when the recording stopped has no top. */
    private static double ifTurned(Flight<?> flight, double value) {
        return flight.ended() || !flight.apex().equals(flight.last()) ? value : Double.POSITIVE_INFINITY;
    }

    private static double ifEnded(Flight<?> flight, ToDoubleFunction<Flight<?>> reader) {
        return flight.ended() ? reader.applyAsDouble(flight) : Double.POSITIVE_INFINITY;
    }
}
