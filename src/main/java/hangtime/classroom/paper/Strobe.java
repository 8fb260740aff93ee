package hangtime.classroom.paper;

import static hangtime.physics.Limits.clamp;

import hangtime.draw.Camera;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.engine.Motion;
import hangtime.engine.PathExplainer;
import hangtime.engine.Point;
import hangtime.engine.Run;
import hangtime.engine.Spec;
import java.util.List;

/** A lamp that flashes at a steady interval, and leaves a dot wherever it catches a body. */
record Strobe(double seconds) {
    /** The interval of the strobe on screen, which lessons quote. */
    static final Strobe USUAL = new Strobe(0.1);

    private static final List<Strobe> SLOWER = List.of(USUAL, new Strobe(0.2), new Strobe(0.5), new Strobe(1));
    private static final double NARROWEST_GAP = 8;

    /** The fastest strobe whose dots would not run together, when the quickest body crosses the picture at this speed. */
    static Strobe legibleAt(double unitsPerSecond) {
        return SLOWER.stream()
                .filter(strobe -> strobe.seconds * unitsPerSecond >= NARROWEST_GAP)
                .findFirst()
                .orElse(USUAL);
    }

    /** A flash comes every whole number of steps, so at an odd rate the interval is a little off. */
    double intervalFor(Run<?> run) {
        return (double) steps(run) / run.model().rate();
    }

    private int steps(Run<?> run) {
        return (int) Math.max(1, Math.round(seconds * run.model().rate()));
    }

    /** Where a body was at each flash. An orbit gets one lap, or later dots would fall between the first. */
    <S extends Motion> List<Point> flashes(Spec<S> spec, Run<S> run) {
        double lap = PathExplainer.of(spec, run.settings())
                .map(path -> path.period(run.settings()))
                .orElse(Double.POSITIVE_INFINITY);
        return run.trace().between(0, run.now().step()).stream()
                .filter(sample -> sample.step() % steps(run) == 0 && sample.time() <= lap)
                .map(sample -> Point.of(sample.state()))
                .distinct()
                .toList();
    }

    /** Large enough to stand out from a trail, unless the dots are close together. */
    double dotRadiusAt(double unitsPerSecond) {
        return clamp(seconds * unitsPerSecond / 4.5, 1.8, 3.4);
    }

    static void paintDot(Pen pen, Camera camera, Point at, double radius) {
        if (pen.area().contains(camera.x(at.x()), camera.y(at.height()))) {
            pen.dot(camera.x(at.x()), camera.y(at.height()), radius, Rgb.BLACK);
        }
    }
}
