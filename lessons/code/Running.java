/** Runs off a ledge and into a wall, then runs back and slides to a stop. */
public class Running {
    static final double RUN_SPEED = 400; // px/s
    static final double RUN_ACCEL = 2000; // px/s each second
    static final double RUN_DRAG = 6.32; // per second
    static final double FALL_DRAG = 10; // per second
    static final double GRAVITY = 2000; // px/s each second
    static final double MAX_FALL = 900; // px/s
    static final double DT = 1.0 / 120; // seconds in one step
    static final double HALF_WIDTH = 16; // px
    static final double FLOOR = 500; // the floor's y
    static final double LEDGE = 300; // the ledge's y
    static final double EDGE = 300; // the x at which the ledge ends
    static final double WALL = 800; // the x of the wall on the right

    static double x = 200; // the middle of the body
    static double y = LEDGE; // the feet, growing downward
    static double vx = 0; // velocity, positive to the right
    static double vy = 0; // velocity, positive when falling

    static void step(int direction) {
        // part: run
        if (direction != 0) {
            vx += direction * RUN_ACCEL * DT;
            vx = Math.min(vx, RUN_SPEED); // the cap going right
            vx = Math.max(vx, -RUN_SPEED); // the cap going left
        } else {
            vx *= Math.exp(-RUN_DRAG * DT); // slide to a stop
        }
        // end: run

        // part: fall
        if (vy > 0) { // falling
            vx *= Math.exp(-FALL_DRAG * DT);
        }
        // end: fall

        // part: wall
        x += vx * DT;
        if (x + HALF_WIDTH > WALL) { // x is the body's middle
            x = WALL - HALF_WIDTH;
            vx = 0;
        }
        // end: wall

        vy = Math.min(vy + GRAVITY * DT, MAX_FALL);
        y += vy * DT;
        double ground = FLOOR;
        if (x - HALF_WIDTH < EDGE) {
            ground = LEDGE;
        }
        if (y > ground) {
            y = ground;
            vy = 0;
        }
    }

    static void run(String name, int direction, int steps) {
        for (int i = 0; i < steps; i++) {
            step(direction);
        }
        System.out.printf("%s: x %.1f px, vx %d px/s%n", name, x, Math.round(vx));
    }

    public static void main(String[] args) {
        run("speeding up", 1, 12);
        run("at top speed", 1, 24);
        run("falling", 1, 60);
        run("at the wall", 1, 144);
        run("running back", -1, 36);
        run("sliding", 0, 12);
        run("stopped", 0, 180);
    }
}
