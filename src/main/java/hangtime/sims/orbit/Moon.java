package hangtime.sims.orbit;

import hangtime.engine.Motion;

/** The state of a moon, measured from the planet's centre. It is on the ground once it has hit the planet. */
public record Moon(double x, double height, double vx, double vy, boolean onGround, Log log) implements Motion {
    /**
     * The orbit so far.
     *
     * @param period the seconds that the first lap took, or 0 until it is over
     */
    public record Log(long steps, double nearest, double farthest, int laps, double period) {}

    public double distance() {
        return Math.sqrt(x * x + height * height);
    }
}
