package hangtime.sims.bounce;

import hangtime.engine.Motion;

/** The state of a bouncing ball. It counts as on the ground only once it rests. */
public record BouncingBall(double height, double vy, boolean onGround, int bounces) implements Motion {
    @Override
    public double x() {
        return 0;
    }

    @Override
    public double vx() {
        return 0;
    }
}
