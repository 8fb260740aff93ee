package hangtime.draw;

import static hangtime.physics.Limits.clamp;

import java.util.Arrays;

/** Collects the points of a line, and drops those that would not show. */
public final class Polyline {
    private static final double TOO_CLOSE = 1.5;

    /** Dashing a line that runs miles off the surface takes as long as if it could all be seen. */
    private static final double FAR_AWAY = 20_000;

    private double[] points = new double[64];
    private int size;

    public void add(double x, double y) {
        // The newest point always shows, but gives way to the next if it has not got far from the one before.
        if (size >= 4
                && Math.abs(points[size - 2] - points[size - 4]) + Math.abs(points[size - 1] - points[size - 3])
                        < TOO_CLOSE) {
            size -= 2;
        }
        if (size == points.length) {
            points = Arrays.copyOf(points, size * 2);
        }
        points[size++] = clamp(x, -FAR_AWAY, FAR_AWAY);
        points[size++] = clamp(y, -FAR_AWAY, FAR_AWAY);
    }

    public double[] points() {
        return Arrays.copyOf(points, size);
    }
}
