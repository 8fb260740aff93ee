/** Makes a double jump on the floor, on the ceiling, and again after retuning. */
public class AirMoves {
    static final int AIR_JUMPS = 1;
    static final double AIR_JUMP_SCALE = 0.8; // a share of the take-off speed
    static final double MAX_FALL = 900; // px/s
    static final double JUMP_CUT = 0.45; // the share of the rise that is kept
    static final double FALL_MULTIPLIER = 1.6;
    static final double DT = 1.0 / 120; // seconds in one step
    static final double FLOOR = 540; // y when touching the floor
    static final double CEILING = 48; // y when touching the ceiling

    static double height; // px
    static double time; // seconds to the top
    static double gravity;
    static double jumpSpeed;

    static double y = FLOOR; // the body's lower edge, growing downward
    static double vy = 0; // velocity, positive down the screen
    static int down = 1; // -1 when gravity is flipped
    static boolean grounded = true;
    static boolean canCut = false;
    static int airJumpsLeft = AIR_JUMPS;

    // part: retune
    static void retune(double newHeight, double newTime) {
        height = Math.max(newHeight, 20);
        time = Math.max(newTime, 0.1);
        gravity = 2 * height / (time * time);
        jumpSpeed = 2 * height / time;
    }
    // end: retune

    static void takeOff(double speed) {
        vy = -speed * down;
        grounded = false;
        canCut = true;
    }

    static void step(boolean jumpPressed, boolean jumpDown, boolean flipPressed) {
        // part: flip
        if (flipPressed) {
            down = -down;
            grounded = false; // the old ground is now overhead
            canCut = false;
        }
        // end: flip

        // part: count
        if (jumpPressed && grounded) {
            takeOff(jumpSpeed);
        } else if (jumpPressed && airJumpsLeft > 0) {
            airJumpsLeft--;
            takeOff(jumpSpeed * AIR_JUMP_SCALE);
        }
        // end: count
        if (canCut && !jumpDown) {
            canCut = false;
            if (vy * down < 0) { // still rising
                vy *= JUMP_CUT;
            }
        }

        // part: gravity
        double fallSpeed = vy * down; // towards the ground
        double pull = gravity;
        if (fallSpeed > 0) {
            pull *= FALL_MULTIPLIER;
        }
        fallSpeed = Math.min(fallSpeed + pull * DT, MAX_FALL);
        vy = fallSpeed * down; // back to the screen's direction
        // end: gravity
        y += vy * DT;

        if (y > FLOOR || y < CEILING) {
            y = Math.max(CEILING, Math.min(y, FLOOR));
            vy = 0;
            if (fallSpeed > 0) { // a landing, not a bump on the head
                grounded = true;
                airJumpsLeft = AIR_JUMPS;
            }
        }
    }

    /** Presses jump every 48 steps until it lands, letting go for one step before each press. */
    static void keepJumping(String name) {
        double start = y;
        double peak = 0;
        int steps = 0;
        do {
            step(steps % 48 == 0, steps % 48 != 47, false);
            steps++;
            peak = Math.max(peak, (start - y) * down);
        } while (!grounded && steps < 1200);
        System.out.printf("%s: peak %.1f px, lands in step %d%n", name, peak, steps);
    }

    static void flip() {
        step(false, false, true);
        while (!grounded) {
            step(false, false, false);
        }
    }

    public static void main(String[] args) {
        retune(140, 0.4);
        keepJumping("on the floor");
        flip();
        keepJumping("on the ceiling");
        flip();
        retune(height + 20, time); // what a number key would do
        keepJumping("retuned");
    }
}
