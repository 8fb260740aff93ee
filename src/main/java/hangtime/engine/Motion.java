package hangtime.engine;

/** What every model's state can tell about its body. States are immutable records. */
public interface Motion {
    double x();

    /** The lowest point above the floor, upward positive. */
    double height();

    double vx();

    /** Downward positive, as on the screen. */
    double vy();

    boolean onGround();

    /** Whether the step that led here put the body back to start again, so that it did not travel to this place. */
    default boolean restarted() {
        return false;
    }

    default double speed() {
        return Math.sqrt(vx() * vx() + vy() * vy());
    }
}
