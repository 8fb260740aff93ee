/** Drops a ball and reports on it once a second. */
public class Falling {
    // part: step
    static final double GRAVITY = 980; // px/s gained each second
    static final double DT = 1.0 / 120; // seconds in one step

    static double y = 0; // position, growing downward
    static double vy = 0; // velocity, positive when falling

    static void step() {
        vy += GRAVITY * DT; // gravity changes the velocity
        y += vy * DT; // the velocity changes the position
    }
    // end: step

    public static void main(String[] args) {
        for (int second = 1; second <= 3; second++) {
            for (int i = 0; i < 120; i++) {
                step();
            }
            System.out.printf("after %d s: vy = %.1f px/s, y = %.1f px%n", second, vy, y);
        }
    }
}
