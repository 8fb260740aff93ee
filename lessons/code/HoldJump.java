/** Jumps several times, keeping the take-off speed up for as long as the button is held. */
public class HoldJump {
    static final double GRAVITY = 2000; // px/s each second
    static final double JUMP_SPEED = 700; // px/s
    static final double MAX_FALL = 900; // px/s
    static final double HOLD_TIME = 0.15; // seconds
    static final double RISE_DRAG = 0; // per second: try 4.35
    static final double HANG_SPEED = 0; // px/s: try 160
    static final double HANG_MULTIPLIER = 0.5;
    static final double DT = 1.0 / 120; // seconds in one step
    static final long HOLD_STEPS = Math.round(HOLD_TIME / DT);
    static final long LONG_FALL = Math.round(0.4 / DT); // steps
    static final double FLOOR = 500; // the floor's y

    static double y = FLOOR; // the feet, growing downward
    static double vy = 0; // velocity, positive when falling
    static boolean grounded = true;
    static boolean held = false; // the button has been down since take-off
    static long holdLeft = 0; // in steps
    static String state = "grounded";
    static int fallSteps = 0;
    static boolean alarmed = false;

    static void step(boolean jumpPressed, boolean jumpDown) {
        // part: hold
        if (jumpPressed && grounded) {
            vy = -JUMP_SPEED;
            grounded = false;
            held = true;
            holdLeft = HOLD_STEPS;
        }
        if (!jumpDown) { // letting go ends the hold for good
            held = false;
            holdLeft = 0;
        }
        if (holdLeft > 0) {
            holdLeft--;
            vy = -JUMP_SPEED; // back to full speed
        }
        // end: hold

        // part: shape
        double gravity = GRAVITY;
        if (held && Math.abs(vy) < HANG_SPEED) { // near the top
            gravity *= HANG_MULTIPLIER; // 0.5
        }
        vy = Math.min(vy + gravity * DT, MAX_FALL);
        if (vy < 0) { // rising
            vy *= Math.exp(-RISE_DRAG * DT);
        }
        // end: shape
        y += vy * DT;

        if (y >= FLOOR) {
            y = FLOOR;
            vy = 0;
            grounded = true;
        }

        // part: state
        if (grounded) {
            state = "grounded";
            fallSteps = 0;
        } else if (vy < 0) {
            state = "jumping";
            fallSteps = 0;
        } else {
            state = "falling";
            fallSteps++;
        }
        alarmed = fallSteps >= LONG_FALL; // 0.4 s, in steps
        // end: state
    }

    public static void main(String[] args) {
        int[] holds = {0, 6, 12, 120}; // in steps
        for (int hold : holds) {
            double peak = 0;
            int steps = 0;
            String face = "never alarmed";
            do {
                step(steps == 0, steps < hold);
                steps++;
                peak = Math.max(peak, FLOOR - y);
                if (alarmed) {
                    face = "alarmed";
                }
            } while (!state.equals("grounded"));
            System.out.printf("held %.2f s: peak %.1f px, lands in step %d, %s%n", hold * DT, peak, steps, face);
        }
    }
}
