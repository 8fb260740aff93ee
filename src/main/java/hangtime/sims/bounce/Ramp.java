package hangtime.sims.bounce;

/** An endless straight floor through x = 0 at height 0. A positive slope goes down to the right. */
public record Ramp(double sin, double cos) {
    static Ramp sloping(double degrees) {
        double radians = StrictMath.toRadians(degrees);
        return new Ramp(StrictMath.sin(radians), StrictMath.cos(radians));
    }

    boolean isLevel() {
        return sin == 0;
    }

    double heightAt(double x) {
        // Taken from zero, so that a level floor is at 0 and not at −0.
        return 0 - x * sin / cos;
    }

    /** How far along the surface it is from the start to a point above or on it. */
    double distanceTo(double x) {
        return Math.abs(x) / cos;
    }

    /** The part of a velocity that runs along the surface, to the right. */
    double along(double vx, double vy) {
        return vx * cos + vy * sin;
    }

    /** The part of a velocity that heads into the surface. */
    double into(double vx, double vy) {
        return vy * cos - vx * sin;
    }
}
