package hangtime.course.task;

import static hangtime.physics.Limits.clamp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Values at equally spaced points, and measures of their shape. Each is a least-squares fit, so a tremor averages out. */
final class Curve {
    private static final int MOST_DEGREE = 4;
    private static final List<List<Curve>> POLYNOMIALS =
            IntStream.range(1, Sketch.POINTS).mapToObj(Curve::polynomials).toList();
    private static final Map<Double, Curve> HINGES = hinges();

    /** From about a third as fast to three times as fast. */
    private static final double[] STRETCHES = IntStream.rangeClosed(-22, 22)
            .mapToDouble(notch -> Math.pow(1.05, notch))
            .toArray();

    record Corner(double point, double miss) {}

    private final double[] values;

    Curve(double... values) {
        this.values = values;
    }

    static Curve of(List<Double> values) {
        return new Curve(values.stream().mapToDouble(value -> value).toArray());
    }

    int last() {
        return values.length - 1;
    }

    /** The value at a point or between two. Past either end, the curve carries straight on. */
    double at(double point) {
        int before = clamp((int) point, 0, last() - 1);
        return values[before] + (point - before) * (values[before + 1] - values[before]);
    }

    Curve part(int from, int to) {
        return sampled(to - from + 1, point -> at(from + point));
    }

    Curve minus(Curve other) {
        return minus(1, other);
    }

    Curve upsideDown() {
        return sampled(values.length, point -> -at(point));
    }

    double mean() {
        return Arrays.stream(values).average().orElseThrow();
    }

    double meanSize() {
        return Arrays.stream(values).map(Math::abs).average().orElseThrow();
    }

    double largestSize() {
        return Arrays.stream(values).map(Math::abs).max().orElseThrow();
    }

    /** How far the best straight line climbs from the first point to the last. */
    double rise() {
        return shareOf(polynomial(1));
    }

    /** How far the middle of the best parabola hangs below its ends. An arch has a negative sag. */
    double sag() {
        return shareOf(polynomial(2)) / 4;
    }

    /** The typical size of the point-to-point jitter. A median is used, so that a corner does not count as jitter. */
    double tremor() {
        double[] turns = IntStream.range(1, last())
                .mapToDouble(point -> Math.abs(values[point - 1] - 2 * values[point] + values[point + 1]))
                .sorted()
                .toArray();
        // For normal noise, the median turn is 0.6745 × √6 standard deviations.
        return turns[turns.length / 2] / 1.65;
    }

    /** The root-mean-square miss of the best polynomial: a level line for degree 0, a straight one for 1, and so on. */
    double missOfPolynomial(int degree) {
        return withoutPolynomial(degree).rootMeanSquare();
    }

    /** Where the best two straight pieces meet, and their miss. */
    Corner corner() {
        Curve bent = withoutPolynomial(1);
        return HINGES.entrySet().stream()
                .map(hinge -> new Corner(
                        hinge.getKey(), bent.without(hinge.getValue()).rootMeanSquare()))
                .min(Comparator.comparingDouble(Corner::miss))
                .orElseThrow();
    }

    /** The miss of another curve, once that is made as tall and as wide as fits best. */
    double missOfStretched(Curve shape) {
        return missOfStretched(shape, same -> same);
    }

    /** The same if it may also be moved up or down. */
    double missOfMoved(Curve shape) {
        return missOfStretched(shape, curve -> curve.withoutPolynomial(0));
    }

    private double missOfStretched(Curve shape, UnaryOperator<Curve> levelled) {
        Curve own = levelled.apply(this);
        double best = own.rootMeanSquare();
        for (double stretch : STRETCHES) {
            Curve stretched = levelled.apply(sampled(values.length, point -> shape.at(point * stretch)));
            // A shape that fits only upside down is another shape.
            if (own.dot(stretched) > 0) {
                best = Math.min(best, own.without(stretched).rootMeanSquare());
            }
        }
        return best;
    }

    private Curve polynomial(int degree) {
        return POLYNOMIALS.get(last() - 1).get(degree);
    }

    private Curve withoutPolynomial(int degree) {
        return without(POLYNOMIALS.get(last() - 1).subList(0, degree + 1));
    }

    /** Each power of the time, less the lower ones (Gram and Schmidt's method), so that each can be fitted alone. */
    private static List<Curve> polynomials(int last) {
        List<Curve> terms = new ArrayList<>();
        IntStream.rangeClosed(0, Math.min(last, MOST_DEGREE))
                .forEach(power -> terms.add(sampled(last + 1, point -> Math.pow(point / last, power))
                        .without(terms)));
        return terms;
    }

    /** For each place where a whole line could turn, what a turn there adds to a straight line. */
    private static Map<Double, Curve> hinges() {
        Map<Double, Curve> hinges = new TreeMap<>();
        for (int quarters = 6; quarters <= 4 * (Sketch.POINTS - 1) - 6; quarters++) {
            double place = quarters / 4.0;
            hinges.put(
                    place,
                    sampled(Sketch.POINTS, point -> Math.max(0, point - place)).withoutPolynomial(1));
        }
        return hinges;
    }

    private Curve without(List<Curve> terms) {
        Curve left = this;
        for (Curve term : terms) {
            left = left.without(term);
        }
        return left;
    }

    private Curve without(Curve term) {
        return minus(shareOf(term), term);
    }

    private Curve minus(double share, Curve term) {
        double[] left = values.clone();
        for (int point = 0; point < left.length; point++) {
            left[point] -= share * term.values[point];
        }
        return new Curve(left);
    }

    private double shareOf(Curve term) {
        return dot(term) / term.dot(term);
    }

    private double rootMeanSquare() {
        return Math.sqrt(dot(this) / values.length);
    }

    private double dot(Curve other) {
        double sum = 0;
        for (int point = 0; point < values.length; point++) {
            sum += values[point] * other.values[point];
        }
        return sum;
    }

    private static Curve sampled(int points, DoubleUnaryOperator formula) {
        double[] samples = new double[points];
        Arrays.setAll(samples, formula::applyAsDouble);
        return new Curve(samples);
    }
}
