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

    default double speed() {
        return Math.sqrt(vx() * vx() + vy() * vy());
    }
}
