package hangtime.sims.gameloop;

/**
 * The game's physics: what one step of any length does to the crate.
 *
 * @param wall the middle of a thin wall, or 0 for none
 */
record Track(GameLoop.Damping damping, double factor, double dampingRate, double wall) {
    static final double LENGTH = 800;
    static final double CRATE_SIZE = 40;
    static final double WALL_THICKNESS = 20;

    /** Damping alone would never quite stop the crate. */
    static final double REST_SPEED = 0.1;

    /** How far apart the middles of the crate and the wall are when they touch. */
    private static final double TOUCHING = (CRATE_SIZE + WALL_THICKNESS) / 2;

    Crate step(Crate crate, double dt) {
        if (crate.stopped()) {
            return crate;
        }
        double vx = crate.vx() * shareKept(dt);
        double x = crate.x() + vx * dt;
        // The wall is tested only for overlap, on purpose, so that a long step can skip it.
        if (wall > 0 && Math.abs(x - wall) < TOUCHING) {
            return Crate.stoppedAt(Math.max(0, wall - TOUCHING));
        }
        return x >= LENGTH || vx < REST_SPEED
                ? Crate.stoppedAt(Math.min(x, LENGTH))
                : new Crate(x, crate.x(), vx, false);
    }

    Crate steps(Crate crate, int count, double dt) {
        Crate moved = crate;
        for (int i = 0; i < count; i++) {
            moved = step(moved, dt);
        }
        return moved;
    }

    /** The share of its speed that the crate keeps through one step. */
    double shareKept(double dt) {
        return switch (damping) {
            case NONE -> 1;
            case FACTOR -> factor;
            case RATE -> StrictMath.exp(-dampingRate * dt);
        };
    }
}
