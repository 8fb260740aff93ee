package hangtime.physics;

/** Derives a jump's physics from its peak height (px) and rise time (s). */
public record JumpDesign(double height, double apexTime) {
    /** The same design from the code's side: the jump that these two constants make. */
    public static JumpDesign fromPhysics(double gravity, double launchSpeed) {
        return new JumpDesign(launchSpeed * launchSpeed / (2 * gravity), launchSpeed / gravity);
    }

    public double gravity() {
        return 2 * height / (apexTime * apexTime);
    }

    public double launchSpeed() {
        return 2 * height / apexTime;
    }
}
