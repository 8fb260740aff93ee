/** Slides a block along a level floor, and then lets go of it on two ramps. */
public class Slide {
    static final double GRAVITY = 980; // px/s gained each second
    static final double DT = 1.0 / 120; // seconds in one step

    static double friction; // 0 is perfectly slippery
    static double slope; // in radians, going down to the right
    static double distance; // along the surface
    static double v; // velocity along the surface

    // part: step
    static void step() {
        v += GRAVITY * Math.sin(slope) * DT; // the pull downhill

        double press = GRAVITY * Math.cos(slope);
        double loss = friction * press * DT;
        if (Math.abs(v) <= loss) {
            v = 0; // stop, but never turn round
        } else {
            v -= Math.signum(v) * loss;
        }

        distance += v * DT;
    }
    // end: step

    static void slide(int degrees, double grip, double speed) {
        slope = Math.toRadians(degrees);
        friction = grip;
        distance = 0;
        v = speed;
        for (int steps = 0; steps < 3 * 120; steps++) {
            step();
        }
        System.out.printf("slope %d, after 3 s: %.1f px along, at %.1f px/s%n", degrees, distance, v);
    }

    public static void main(String[] args) {
        slide(0, 0.3, 300);
        slide(0, 0.3, 600);
        slide(25, 0.5, 0);
        slide(30, 0.5, 0);
    }
}
