/** Jumps several times, holding the button for longer each time. */
public class ShortHop {
    static final double HEIGHT = 140; // px
    static final double TIME = 0.4; // seconds to the top
    static final double GRAVITY = 2 * HEIGHT / (TIME * TIME);
    static final double JUMP_SPEED = 2 * HEIGHT / TIME;
    static final double MAX_FALL = 900; // px/s
    static final double JUMP_CUT = 0.45; // the share of the rise that is kept
    static final double FALL_MULTIPLIER = 1.6;
    static final double DT = 1.0 / 120; // seconds in one step
    static final double FLOOR = 500; // the floor's y

    static double y = FLOOR; // the feet, growing downward
    static double vy = 0; // velocity, positive when falling
    static boolean grounded = true;
    static boolean canCut = false;

    static void step(boolean jumpPressed, boolean jumpDown) {
        // part: cut
        if (jumpPressed && grounded) {
            vy = -JUMP_SPEED;
            grounded = false;
            canCut = true; // each jump gets one cut
        }
        if (canCut && !jumpDown) {
            canCut = false;
            if (vy < 0) { // still rising
                vy *= JUMP_CUT; // 0.45
            }
        }
        // end: cut

        // part: weight
        double gravity = GRAVITY;
        if (vy > 0) { // falling
            gravity *= FALL_MULTIPLIER; // 1.6
        }
        vy = Math.min(vy + gravity * DT, MAX_FALL);
        y += vy * DT;
        // end: weight

        if (y > FLOOR) {
            y = FLOOR;
            vy = 0;
            grounded = true;
        }
    }

    public static void main(String[] args) {
        int[] holds = {0, 6, 12, 24, 60}; // in steps
        for (int hold : holds) {
            double peak = 0;
            int steps = 0;
            do {
                step(steps == 0, steps < hold);
                steps++;
                peak = Math.max(peak, FLOOR - y);
            } while (!grounded);
            System.out.printf("held %.2f s: peak %.1f px, lands in step %d%n", hold * DT, peak, steps);
        }
    }
}
