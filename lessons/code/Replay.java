/** Plays the same input to a jumper every time, and checks that one long press gives one jump. */
public class Replay {
    static final double GRAVITY = 1750; // px/s gained each second
    static final double JUMP_SPEED = 700; // px/s
    static final double MAX_FALL = 900; // px/s
    static final double FALL_MULTIPLIER = 1.6;
    static final double DT = 1.0 / 120; // seconds in one step
    static final double FLOOR = 500; // the floor's y

    static double y = FLOOR; // the feet, growing downward
    static double vy = 0; // velocity, positive when falling
    static boolean grounded = true;
    static int jumps = 0;

    static void step(boolean jumpPressed, boolean jumpDown) {
        if (jumpPressed && grounded) { // try jumpDown here, and the test fails
            vy = -JUMP_SPEED;
            grounded = false;
            jumps++;
        }
        double gravity = GRAVITY;
        if (vy > 0) { // falling
            gravity *= FALL_MULTIPLIER;
        }
        vy = Math.min(vy + gravity * DT, MAX_FALL);
        y += vy * DT;
        if (y > FLOOR) {
            y = FLOOR;
            vy = 0;
            grounded = true;
        }
    }

    public static void main(String[] args) {
        // part: test
        for (int i = 0; i < 240; i++) { // two seconds
            step(i == 0, true); // pressed once, and then held
        }
        if (jumps == 1) {
            System.out.println("passed");
        } else {
            System.out.println("FAILED: " + jumps + " jumps");
        }
        // end: test
    }
}
