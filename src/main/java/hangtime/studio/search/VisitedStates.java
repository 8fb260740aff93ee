package hangtime.studio.search;

import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.jumper.controller.Tuning;
import java.util.HashSet;
import java.util.Set;

/**
 * Where the search has been, in buckets. Two moments in one bucket count as the same, which is what keeps the search's
 * cost in proportion to the level, and is why it can miss a way that needs more precision.
 */
final class VisitedStates {
    /** What a bucket is being asked about, each with its size in px and in shares of the top running speed. */
    enum Grain {
        /** Passing through on the ground. It is fine, so that the fastest run-up is not lost. */
        RUN(6, 1, 1.0 / 24),
        /** Changing the buttons on the ground. */
        STAND(16, 1, 1.0 / 2),
        /** Passing through, or changing the buttons, in the air. */
        FLY(28, 24, 1.0),
        /** A last chance to jump, where a pixel matters. */
        BRINK(2, 2, 1.0 / 48),
        /** The top of a full jump, from which an air jump goes highest. */
        TOP(16, 2, 1.0);

        private final double width;
        private final double height;
        private final double speed;

        Grain(double width, double height, double speed) {
            this.width = width;
            this.height = height;
            this.speed = speed;
        }
    }

    private final Tuning tuning;
    private final Set<Long> seen = new HashSet<>();

    VisitedStates(Tuning tuning) {
        this.tuning = tuning;
    }

    int size() {
        return seen.size();
    }

    /** Notes a bucket, and says whether it is new. */
    boolean add(long bucket) {
        return seen.add(bucket);
    }

    long bucket(Grain grain, JumperState state) {
        boolean rising = state.vy() < 0;
        // With no acceleration the next step sets vx anyway, so the present one says nothing.
        double across =
                tuning.runAccel() == 0 || tuning.runSpeed() == 0 ? 0 : state.vx() / (tuning.runSpeed() * grain.speed);
        long hash = grain.name().hashCode();
        for (long part : new long[] {
            (long) (state.x() / grain.width),
            (long) (state.height() / grain.height),
            Math.round(across),
            (long) Math.floor(Math.min(state.vy(), tuning.jumpSpeed()) * 3 / tuning.jumpSpeed()),
            rising && state.jump().held() ? 1 : 0,
            Math.min(state.jump().airJumpsLeft(), 5),
            state.onGround() ? (state.timers().recharge() > 0 ? 1 : 2) : 0
        }) {
            hash = (hash + part) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }
}
