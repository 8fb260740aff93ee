package hangtime.sims.orbit;

import static hangtime.physics.Limits.clamp;

import hangtime.engine.Point;
import java.util.function.DoubleUnaryOperator;

/** The path that a launch takes with no steps, from Kepler's laws. */
record Conic(Orbit orbit) {
    /** An eccentricity under this is too small to see. */
    private static final double ROUND = 0.01;

    /** A parabola has formulas of its own, and a hyperbola this close to one draws the same. */
    private static final double NEAR_PARABOLA = 1e-6;

    /** Beyond this eccentricity, the planet does not bend the path at all. */
    private static final double STRAIGHT = 1e12;

    /** What becomes of a moon. */
    enum Shape {
        CRASH,
        CIRCLE,
        ELLIPSE,
        ESCAPE,
        /** With no pull and no speed. */
        STILL
    }

    /** The eccentricity, made negative where the launch is the farthest point and not the nearest. */
    double eccentricity() {
        double e = orbit.gm() == 0
                ? STRAIGHT
                : Math.min(STRAIGHT, orbit.radius() * orbit.speed() * orbit.speed() / orbit.gm() - 1);
        return Math.abs(e - 1) < NEAR_PARABOLA ? 1 + NEAR_PARABOLA : e;
    }

    Shape shape() {
        if (eccentricity() > 1) {
            return orbit.speed() == 0 ? Shape.STILL : Shape.ESCAPE;
        }
        if (opposite() <= orbit.planetRadius()) {
            return Shape.CRASH;
        }
        return Math.abs(eccentricity()) < ROUND ? Shape.CIRCLE : Shape.ELLIPSE;
    }

    /** The distance on the far side of the planet from the launch, which is infinite for an escape. */
    double opposite() {
        return eccentricity() > 1 ? Double.POSITIVE_INFINITY : 2 * semiMajorAxis() - orbit.radius();
    }

    double semiMinorAxis() {
        return semiMajorAxis() * Math.sqrt(Math.abs(1 - eccentricity() * eccentricity()));
    }

    /** The seconds in a lap, which is infinite for a moon that never finishes one. */
    double period() {
        return shape() == Shape.CIRCLE || shape() == Shape.ELLIPSE
                ? 2 * Math.PI / meanMotion()
                : Double.POSITIVE_INFINITY;
    }

    Point at(double seconds) {
        double e = eccentricity();
        if (e == STRAIGHT) {
            return new Point(orbit.speed() * seconds, orbit.radius());
        }
        double a = semiMajorAxis();
        double mean = meanMotion() * seconds;
        if (e > 1) {
            double anomaly = solve(h -> e * Math.sinh(h) - h, mean, 0, Math.log1p(2 * mean / (e - 1)));
            return new Point(semiMinorAxis() * Math.sinh(anomaly), a * (e - Math.cosh(anomaly)));
        }
        double anomaly = solve(angle -> angle - e * Math.sin(angle), mean, Math.max(0, mean - 1), mean + 1);
        if (shape() == Shape.CRASH) {
            anomaly = Math.min(anomaly, Math.acos(clamp((1 - orbit.planetRadius() / a) / e, -1, 1)));
        }
        return new Point(semiMinorAxis() * Math.sin(anomaly), a * (Math.cos(anomaly) - e));
    }

    private double semiMajorAxis() {
        return orbit.radius() / Math.abs(1 - eccentricity());
    }

    private double meanMotion() {
        return Math.sqrt(orbit.gm() / semiMajorAxis()) / semiMajorAxis();
    }

    /** Kepler's equation has no closed solution, but it only rises, so halving the interval always finds it. */
    private static double solve(DoubleUnaryOperator rising, double target, double from, double to) {
        double low = from;
        double high = to;
        for (int halving = 0; halving < 36; halving++) {
            double middle = (low + high) / 2;
            if (rising.applyAsDouble(middle) < target) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
