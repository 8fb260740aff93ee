package hangtime.physics;

/** Keeps a number between two others, as {@code Math.clamp} does from Java 21 on. If they cross, the lower one wins. */
public final class Limits {
    private Limits() {}

    public static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(value, most));
    }

    public static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(value, most));
    }
}
