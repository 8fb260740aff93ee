package hangtime.engine;

/** A place in a simulator's world, with height upward as a student reads it. */
public record Point(double x, double height) {
    public static Point of(Motion motion) {
        return new Point(motion.x(), motion.height());
    }

    public Point toward(Point other, double fraction) {
        return new Point(x + (other.x - x) * fraction, height + (other.height - height) * fraction);
    }
}
