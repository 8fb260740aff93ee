/** Launches a moon at three speeds, and follows each for one lap. */
public class Orbit {
    static final double GM = 18_000_000; // the planet's strength
    static final double DT = 1.0 / 120; // seconds in one step

    static double x; // from the planet's centre, growing to the right
    static double y; // from the planet's centre, growing downward
    static double vx;
    static double vy;

    // part: step
    static void step() {
        double r = Math.sqrt(x * x + y * y); // the distance
        double pull = GM / (r * r);
        double ax = -pull * x / r; // towards the centre
        double ay = -pull * y / r;

        vx += ax * DT;
        vy += ay * DT;

        x += vx * DT;
        y += vy * DT;
    }
    // end: step

    public static void main(String[] args) {
        int[] speeds = {240, 300, 360}; // px/s
        for (int speed : speeds) {
            x = 0;
            y = -200;
            vx = speed;
            vy = 0;
            double nearest = 200;
            double farthest = 200;
            int steps = 0;
            boolean lapped = false;
            while (!lapped && steps < 60 * 120) {
                boolean wasLeft = x < 0;
                step();
                steps++;
                lapped = wasLeft && x >= 0;
                nearest = Math.min(nearest, Math.hypot(x, y));
                farthest = Math.max(farthest, Math.hypot(x, y));
            }
            System.out.printf("%d px/s: from %.1f to %.1f px away, in %d steps%n", speed, nearest, farthest, steps);
        }
    }
}
