package hangtime.lab.checks;

import hangtime.engine.Settings;
import hangtime.lab.child.Frame;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The student's track beside the solution's, under the same settings.
 *
 * <p>The three integrators differ by about a step's move, and land a step or two apart. So the tracks agree if each
 * stays that close to the other, which at a fine enough rate is very close indeed.
 *
 * @param exact whether the exercise is about the integrator, so that no such difference is allowed
 */
record TrackPair(Settings settings, Track own, Track right, boolean exact) {
    private static final double HAIR = 0.01;

    int rate() {
        return right.rate();
    }

    boolean agrees() {
        return firstStray().isEmpty() && !breaksTheCap() && !sinks() && !restsElsewhere() && !storesSpeed();
    }

    /** The first step at which either body is somewhere, or has a flag, that the other does not. */
    OptionalInt firstStray() {
        double across = slack(right.most(step -> Math.abs(right.runSpeed(step))));
        double up = slackInHeight();
        int window = exact ? 0 : 2 + 2 * (int) Math.min(right.jumps(), 4);
        return IntStream.rangeClosed(1, right.steps())
                .filter(step -> !isNear(own.at(step), right, step, window, across, up)
                        || !isNear(right.at(step), own, step, window, across, up))
                .findFirst();
    }

    double slackInHeight() {
        return slack(right.most(step -> Math.abs(right.fallSpeed(step))));
    }

    /** No integrator moves faster than the cap, so here there is no slack. */
    boolean breaksTheCap() {
        return right.cap().stream().anyMatch(cap -> own.topFallSpeed() > cap + 0.5);
    }

    boolean sinks() {
        return right.lowest() > -HAIR && own.lowest() < -HAIR;
    }

    boolean restsElsewhere() {
        return right.endsAtRest()
                && Math.abs(own.last().height() - right.last().height()) > Math.max(HAIR, exact ? 0 : 1);
    }

    /** A program that adds gravity last ends each step on the ground with a step's worth of it, and that is fine. */
    boolean storesSpeed() {
        return right.endsAtRest()
                && Math.abs(own.last().vy()) > Math.abs(right.last().vy()) + 10_000.0 / rate();
    }

    private double slack(double topSpeed) {
        return exact ? HAIR : 0.5 + 2.5 * topSpeed / rate();
    }

    private static boolean isNear(Frame frame, Track other, int step, int window, double across, double up) {
        boolean place = false;
        boolean flag = false;
        for (int near = step - window; near <= step + window; near++) {
            Frame then = other.at(near);
            place |= Math.abs(then.x() - frame.x()) <= across && Math.abs(then.height() - frame.height()) <= up;
            // Past the end of a track, the other may be about to land.
            flag |= then.onGround() == frame.onGround() || near > other.steps();
        }
        return place && flag;
    }
}
