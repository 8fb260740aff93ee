/** Drops a character on to the floor, and reports the steps around the landing. */
public class Landing {
    static final double GRAVITY = 980; // px/s gained each second
    static final double DT = 1.0 / 120; // seconds in one step
    static final double FLOOR = 500; // the floor's y

    static double y = FLOOR - 100; // the feet, growing downward
    static double vy = 0; // velocity, positive when falling
    static boolean grounded = false;

    static void step() {
        // part: land
        vy += GRAVITY * DT;
        y += vy * DT;

        if (y > FLOOR) { // the feet are inside the floor
            y = FLOOR; // fix the position
            vy = 0; // fix the velocity
            grounded = true; // fix the flag
        } else {
            grounded = false;
        }
        // end: land
    }

    public static void main(String[] args) {
        for (int i = 1; i <= 56; i++) {
            step();
            if (i >= 52) {
                System.out.printf("step %d: height %.1f px, vy = %.1f px/s, grounded %b%n", i, FLOOR - y, vy, grounded);
            }
        }
    }
}
