/** Slides a crate through frames at 55 fps, and then through one very long frame. */
public class GameLoop {
    static final double DT = 1.0 / 120; // seconds in one step
    static final double MAX_FRAME = 0.25; // seconds
    static final double DAMPING = 6.32; // per second

    static double x = 0;
    static double previousX = 0; // where it was one step ago
    static double vx = 2000; // px/s
    static double accumulator = 0; // seconds not yet stepped
    static int steps = 0;

    static void step() {
        previousX = x;
        // part: damp
        vx *= Math.exp(-DAMPING * DT); // DAMPING is 6.32
        x += vx * DT;
        // end: damp
        steps++;
    }

    /** Spends one frame's time, in seconds, and returns where to draw the crate. */
    static double frame(double frameTime) {
        // part: cap
        frameTime = Math.min(frameTime, MAX_FRAME); // 0.25 s
        // end: cap

        // part: accumulate
        accumulator += frameTime;
        while (accumulator >= DT) {
            step(); // always DT long
            accumulator -= DT;
        }
        // end: accumulate

        // part: blend
        double share = accumulator / DT; // from 0 to 1
        double drawnX = previousX + (x - previousX) * share;
        // end: blend
        return drawnX;
    }

    public static void main(String[] args) {
        for (int number = 1; number <= 29; number++) {
            // A real game would measure this with System.nanoTime().
            double frameTime = number == 29 ? 2 : 1.0 / 55;
            steps = 0;
            double drawnX = frame(frameTime);
            if (number <= 6 || number == 29) {
                System.out.printf("frame %d: %d steps, x = %.1f, drawn at %.1f%n", number, steps, x, drawnX);
            }
        }
    }
}
