package hangtime.study.play;

import hangtime.draw.Camera;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Stroke;
import hangtime.engine.Point;
import hangtime.engine.StepClock;
import hangtime.game.BestRun;
import hangtime.levels.BodySize;
import java.util.List;
import java.util.Optional;

/**
 * The best run at one moment.
 *
 * @param facing 1 for right and -1 for left
 */
record Ghost(Point at, int facing) {
    /** Only this much of a run is kept for its ghost, so that a saved game stays small. */
    static final int STEPS_KEPT = StepClock.steps(120);

    /** Two points of a path that are further apart than this, in px, have a death between them. */
    private static final double LONGEST_STRIDE = 90;

    private static final Rgb RIM = Rgb.of(0x4A5CC4);
    /** As x and height in turn, in a body 32 × 48 px. */
    private static final double[] OUTLINE = {
        -16, 0, -16, 33, -14.5, 39.5, -11, 44.5, -6, 47.3, 0, 48, 6, 47.3, 11, 44.5, 14.5, 39.5, 16, 33, 16, 0, 10.7, 5,
        5.3, 0, 0, 5, -5.3, 0, -10.7, 5, -16, 0
    };

    /** Where it is after some steps, which need not be whole. It is gone once its path has ended. */
    static Optional<Ghost> of(BestRun best, double steps) {
        List<Point> path = best.path();
        double place = Math.max(0, steps) / BestRun.STEPS_APART;
        int index = (int) place;
        if (index + 1 >= path.size()) {
            return Optional.empty();
        }
        Point from = path.get(index);
        Point to = path.get(index + 1);
        boolean died = Math.hypot(to.x() - from.x(), to.height() - from.height()) > LONGEST_STRIDE;
        return Optional.of(new Ghost(died ? from : from.toward(to, place - index), to.x() < from.x() ? -1 : 1));
    }

    void paint(Pen pen, Camera camera, BodySize size) {
        double across = facing * size.width() / 32;
        double up = size.height() / 48;
        double[] points = new double[OUTLINE.length];
        for (int i = 0; i < points.length; i += 2) {
            points[i] = camera.x(at.x() + OUTLINE[i] * across);
            points[i + 1] = camera.y(at.height() + OUTLINE[i + 1] * up);
        }
        double unit = Math.min(Math.abs(across), up) * camera.zoom();
        Rgb rim = pen.theme().isDark() ? Rgb.WHITE.faded(0.7) : RIM.faded(0.85);
        pen.fillPolygon(Rgb.WHITE.faded(pen.theme().isDark() ? 0.25 : 0.7), points);
        pen.line(Stroke.solid(rim, 1.2 * unit), points);
        for (double eye : new double[] {-1, 8}) {
            pen.fillOval(camera.x(at.x() + eye * across), camera.y(at.height() + 34 * up), 2.2 * unit, 3.4 * unit, rim);
        }
    }
}
