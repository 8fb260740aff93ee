/** Bounces a ball for up to a minute, with a low rest speed and then a safe one. */
public class Bounce {
    static final double GRAVITY = 980; // px/s gained each second
    static final double BOUNCINESS = 0.8; // the share of the speed that is kept
    static final double DT = 1.0 / 30; // seconds in one step
    static final double FLOOR = 500; // the floor's y

    static double y; // the bottom of the ball, growing downward
    static double vy; // velocity, positive when falling
    static boolean resting;

    static void step(double restSpeed) {
        vy += GRAVITY * DT;
        y += vy * DT;

        // part: rest
        if (y > FLOOR) {
            y = FLOOR;
            double rebound = vy * BOUNCINESS;
            if (rebound < restSpeed) {
                vy = 0;
                resting = true;
            } else {
                vy = -rebound; // back up
            }
        }
        // end: rest
    }

    public static void main(String[] args) {
        int[] restSpeeds = {5, 40}; // px/s
        for (int restSpeed : restSpeeds) {
            y = FLOOR - 300;
            vy = 0;
            resting = false;
            int steps = 0;
            while (!resting && steps < 60 * 30) {
                step(restSpeed);
                steps++;
            }
            if (resting) {
                System.out.printf("rest speed %d: at rest after %.1f s%n", restSpeed, steps * DT);
            } else {
                System.out.printf("rest speed %d: still rebounding at %.1f px/s%n", restSpeed, -vy);
            }
        }
    }
}
