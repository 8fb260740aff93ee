package hangtime.physics;

/** The three common ways to turn a changing velocity into a move. */
public enum Integrator {
    /** Moves at the velocity that the step ends with. */
    SEMI_IMPLICIT,
    /** Moves at the velocity that the step began with. */
    EXPLICIT,
    /** Moves at the average of the two, which is exact under constant gravity. */
    TRAPEZOID;

    public double move(double velocityBefore, double velocityAfter, double dt) {
        return switch (this) {
            case SEMI_IMPLICIT -> velocityAfter * dt;
            case EXPLICIT -> velocityBefore * dt;
            case TRAPEZOID -> (velocityBefore + velocityAfter) / 2 * dt;
        };
    }
}
