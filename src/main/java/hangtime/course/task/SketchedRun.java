package hangtime.course.task;

import hangtime.engine.Flight;
import hangtime.engine.Motion;
import hangtime.engine.Readout;
import hangtime.engine.Sample;
import hangtime.engine.Spec;
import hangtime.text.BadInputException;
import hangtime.text.Unit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The part of a run that a sketch asks for.
 *
 * @param values the readout at every step, from the start to {@code seconds}
 * @param start the readout at the instant of take-off, as a question would give it. The first of {@code values} may be
 *     a step later, and cannot change, since saved answers hold a digest of them
 */
public record SketchedRun(double seconds, List<Double> values, double start) {
    private static final double LONGEST_SECONDS = 10;

    /** A turn is worth a mention if it passes both ends by this share of the largest value. */
    private static final double CLEAR_TURN = 0.02;

    /** As a share of the largest value. Shaky but right drawings of bounces and orbits begin to fail just above it. */
    private static final double MOST_MISS_BETWEEN_POINTS = 0.04;

    /** A peak, or a lowest point. */
    record Turn(boolean isPeak, double time, double value) {}

    static <S extends Motion> SketchedRun of(Spec<S> spec, Flight<S> trip, Readout<? super S> readout) {
        double start = trip.first().time();
        List<Sample<S>> shown = trip.samples().stream()
                .filter(sample -> sample.time() - start <= LONGEST_SECONDS)
                .toList();
        List<Sample<S>> flown =
                shown.stream().filter(sample -> !sample.state().onGround()).toList();
        if (flown.size() < Sketch.POINTS) {
            throw new BadInputException("This run is too short to sketch. Does it need an \"input\"?");
        }
        // A position runs on to the ground. A velocity jumps there, and that jump is not what is being asked about.
        List<Sample<S>> read = readout.unit() == Unit.LENGTH ? shown : flown;
        Sample<S> last = read.get(read.size() - 1);
        List<Double> values = shown.stream()
                .filter(sample -> sample.step() <= last.step())
                .map(sample -> sample.step() < read.get(0).step() ? read.get(0) : sample)
                .map(sample -> readout.read(sample.state()))
                .toList();
        Sample<S> next = read.get(0);
        S first = next.step() == trip.first().step()
                ? next.state()
                : spec.model(next.settings()).atTakeOff(trip.first().state(), next.buttons());
        return new SketchedRun(last.time() - start, values, readout.read(first));
    }

    /** The values at a sketch's points. */
    List<Double> atPoints() {
        return IntStream.range(0, Sketch.POINTS).mapToObj(this::at).toList();
    }

    /** Whether so much happens between one point and the next that a faithful drawing can be marked wrong. */
    boolean isTooFine() {
        double missBetweenPoints = IntStream.range(0, Sketch.POINTS - 1)
                .mapToDouble(point -> Math.abs(at(point + 0.5) - (at(point) + at(point + 1)) / 2))
                .average()
                .orElseThrow();
        return missBetweenPoints > MOST_MISS_BETWEEN_POINTS * largestSize();
    }

    /** The highest value if it is clearly above both ends, or else the lowest if it is clearly below them. */
    Optional<Turn> turn() {
        double first = values.get(0);
        double last = values.get(values.size() - 1);
        double highest = Collections.max(values);
        double lowest = Collections.min(values);
        double clear = CLEAR_TURN * largestSize();
        if (highest > Math.max(first, last) + clear) {
            return Optional.of(new Turn(true, timeOf(highest), highest));
        }
        return lowest < Math.min(first, last) - clear
                ? Optional.of(new Turn(false, timeOf(lowest), lowest))
                : Optional.empty();
    }

    private double at(double point) {
        return values.get((int) Math.round(point * (values.size() - 1) / (Sketch.POINTS - 1)));
    }

    private double largestSize() {
        return Curve.of(values).largestSize();
    }

    private double timeOf(double value) {
        return seconds * values.indexOf(value) / (values.size() - 1);
    }
}
