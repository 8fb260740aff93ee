package hangtime.sims.fall;

import hangtime.engine.Motion;

/** The state of a dropped crate. */
public record Crate(double height, double vy, boolean onGround) implements Motion {
    @Override
    public double x() {
        return 0;
    }

    @Override
    public double vx() {
        return 0;
    }
}
