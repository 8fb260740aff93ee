/** Designs a jump from its height and time, then measures it. */
public class Jump {
    // part: design
    static final double HEIGHT = 140; // px
    static final double TIME = 0.4; // seconds to the top

    static final double GRAVITY = 2 * HEIGHT / (TIME * TIME);
    static final double JUMP_SPEED = 2 * HEIGHT / TIME;
    // end: design

    static final double DT = 1.0 / 120; // seconds in one step
    static final double FLOOR = 500; // the floor's y

    static double y = FLOOR; // the feet, growing downward
    static double vy = 0; // velocity, positive when falling
    static boolean grounded = true;

    static void step(boolean jumpPressed) {
        // part: jump
        if (jumpPressed && grounded) {
            vy = -JUMP_SPEED; // negative is up
            grounded = false;
        }
        vy += GRAVITY * DT;
        y += vy * DT;
        // end: jump

        if (y > FLOOR) {
            y = FLOOR;
            vy = 0;
            grounded = true;
        }
    }

    public static void main(String[] args) {
        double peak = 0;
        step(true);
        while (!grounded) {
            peak = Math.max(peak, FLOOR - y);
            step(false);
        }
        System.out.printf("gravity: %.0f px/s each second%n", GRAVITY);
        System.out.printf("jump speed: %.0f px/s%n", JUMP_SPEED);
        System.out.printf("peak: %.1f px%n", peak);
    }
}
