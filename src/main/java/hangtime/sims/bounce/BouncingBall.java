package hangtime.sims.bounce;

import hangtime.engine.Motion;

/** The state of a bouncing body. It counts as on the ground only once it rests, so a slide is part of its trip. */
public record BouncingBall(double x, double height, double vx, double vy, Phase phase, int bounces) implements Motion {
    /** The stages of a run, in order. */
    public enum Phase {
        BOUNCING,
        SLIDING,
        RESTING
    }

    @Override
    public boolean onGround() {
        return phase == Phase.RESTING;
    }
}
