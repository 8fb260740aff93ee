package hangtime.sims.launch;

import hangtime.engine.Motion;

/** The state of a thrown ball. */
public record Ball(double x, double height, double vx, double vy, boolean onGround) implements Motion {}
