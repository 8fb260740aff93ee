/** Presses jump late and early, and counts the jumps that it gets. */
public class Forgiving {
    static final double GRAVITY = 1750; // px/s each second
    static final double JUMP_SPEED = 700; // px/s
    static final double MAX_FALL = 900; // px/s
    static final double JUMP_CUT = 0.45; // the share of the rise that is kept
    static final double FALL_MULTIPLIER = 1.6;
    static final double DT = 1.0 / 120; // seconds in one step
    static final double FLOOR = 500; // the floor's y
    static final double LEDGE = 300; // the ledge's y
    static final double EDGE = 316; // the x at which the heels leave it

    // part: durations
    static final double COYOTE_TIME = 0.1; // seconds
    static final double BUFFER_TIME = 0.133; // seconds
    static final long COYOTE_STEPS = Math.round(COYOTE_TIME / DT);
    static final long BUFFER_STEPS = Math.round(BUFFER_TIME / DT);
    // end: durations

    static double x;
    static double y; // the feet, growing downward
    static double vx;
    static double vy; // velocity, positive when falling
    static boolean grounded;
    static boolean canCut;
    static long coyoteLeft; // in steps
    static long bufferLeft; // in steps
    static int jumps;

    static void step(boolean jumpPressed, boolean jumpDown) {
        // part: coyote
        boolean footing = grounded || coyoteLeft > 0;
        if (grounded) {
            coyoteLeft = COYOTE_STEPS;
        } else if (coyoteLeft > 0) {
            coyoteLeft--;
        }
        // end: coyote

        // part: buffer
        boolean wanted = jumpPressed || bufferLeft > 0;
        if (jumpPressed) {
            bufferLeft = BUFFER_STEPS;
        } else if (bufferLeft > 0) {
            bufferLeft--;
        }
        // end: buffer

        // part: jump
        if (wanted && footing) {
            vy = -JUMP_SPEED;
            canCut = true;
            jumps++; // keep the score
            coyoteLeft = 0; // the footing is used up
            bufferLeft = 0; // and so is the press
        }
        // end: jump
        if (canCut && !jumpDown) {
            canCut = false;
            if (vy < 0) { // still rising
                vy *= JUMP_CUT;
            }
        }

        double gravity = GRAVITY;
        if (vy > 0) { // falling
            gravity *= FALL_MULTIPLIER;
        }
        vy = Math.min(vy + gravity * DT, MAX_FALL);
        x += vx * DT;
        y += vy * DT;

        double ground = FLOOR;
        if (x < EDGE) {
            ground = LEDGE;
        }
        grounded = y > ground;
        if (grounded) {
            y = ground;
            vy = 0;
        }
    }

    /** Starts on the ledge. The button goes down at the first of the given steps, up at the next, and so on. */
    static void play(String name, double runSpeed, int... changes) {
        x = 200;
        y = LEDGE;
        vx = runSpeed;
        vy = 0;
        grounded = true;
        bufferLeft = 0;
        jumps = 0;

        boolean jumpDown = false;
        int next = 0;
        double peak = 0;
        for (int steps = 0; steps < 240; steps++) {
            boolean wasDown = jumpDown;
            if (next < changes.length && steps == changes[next]) {
                jumpDown = !jumpDown;
                next++;
            }
            int before = jumps;
            step(jumpDown && !wasDown, jumpDown);
            if (jumps > before) {
                peak = 0; // measure only the latest jump
            }
            peak = Math.max(peak, FLOOR - y);
        }
        System.out.printf("%s: jumps %d, last peak %.1f px%n", name, jumps, peak);
    }

    public static void main(String[] args) {
        play("late", 260, 65);
        play("too late", 260, 66);
        play("early", 0, 0, 54, 70);
        play("too early", 0, 0, 54, 69);
        play("early tap", 0, 0, 54, 78, 82);
        play("two quick presses", 0, 0, 3, 6);
        play("never let go", 0, 0);
    }
}
