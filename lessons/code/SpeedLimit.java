/** Drops a crate with a cap on its speed, and reports twice a second. */
public class SpeedLimit {
    static final double GRAVITY = 980; // px/s gained each second
    static final double DT = 1.0 / 120; // seconds in one step

    static double y = 0; // position, growing downward
    static double vy = 0; // velocity, positive when falling

    // part: cap
    static final double MAX_FALL = 900; // px/s

    static void step() {
        vy += GRAVITY * DT; // accelerate
        vy = Math.min(vy, MAX_FALL); // cap
        y += vy * DT; // move
    }
    // end: cap

    public static void main(String[] args) {
        for (int i = 1; i <= 240; i++) {
            step();
            if (i % 60 == 0) {
                System.out.printf("after %.1f s: vy = %.1f px/s, y = %.1f px%n", i * DT, vy, y);
            }
        }
    }
}
