package hangtime.studio.search;

import hangtime.levels.BodySize;
import hangtime.physics.JumpDesign;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.jumper.controller.Tuning;
import java.util.HashMap;
import java.util.Map;

/**
 * Where the search has been, in buckets. Two moments in one bucket count as the same, which is what keeps the search's
 * cost in proportion to the level, and is why it can miss a way that needs more precision.
 */
final class VisitedStates {
    /** What a bucket is being asked about, each with its size in px at the usual scale, and in shares of the running speed. */
    enum Grain {
        /** Passing through on the ground. It is fine, so that the fastest run-up is not lost. */
        RUN(6, 1, 1.0 / 24),
        /** Changing the buttons on the ground. */
        STAND(16, 1, 1.0 / 2),
        /** Passing through, or changing the buttons, in the air. */
        FLY(28, 24, 1.0),
        /** A last chance to jump, where a pixel matters. */
        BRINK(2, 2, 1.0 / 48),
        /** The top of a full jump, from which an air jump or a wall jump goes highest. */
        TOP(16, 2, 1.0),
        /** Being launched by a spring. */
        SPRING(6, 8, 1.0 / 4);

        private final double width;
        private final double height;
        private final double speed;

        Grain(double width, double height, double speed) {
            this.width = width;
            this.height = height;
            this.speed = speed;
        }
    }

    /** The width of the upright strips that a level is remembered in, in px at the usual scale. */
    private static final double STRIP = 256;

    /** A bucket's strip is in the bits above these, which are a hash of the rest. */
    private static final int HASH_BITS = 48;

    private final Tuning tuning;
    private final double scale;

    /** The search works in a few strips at a time. Their small sets stay in the processor's cache, as one for all would not. */
    private final Map<Long, LongSet> strips = new HashMap<>();

    private int size;

    /** Buckets shrink with the tiles and the body. They grow with those only as far as the jump has grown too. */
    VisitedStates(Tuning tuning, TileGrid tiles) {
        this.tuning = tuning;
        double detail = Math.max(
                Math.min(tiles.cellWidth(), tiles.cellHeight()), tuning.size().width());
        double jump =
                JumpDesign.fromPhysics(tuning.gravity(), tuning.jumpSpeed()).height();
        scale = Math.min(detail / BodySize.USUAL.width(), Math.max(1, jump / JumperSpec.JUMP_HEIGHT.defaultValue()));
    }

    int size() {
        return size;
    }

    /** Notes a bucket, and says whether it is new. */
    boolean add(long bucket) {
        boolean fresh = strips.computeIfAbsent(bucket >>> HASH_BITS, strip -> new LongSet())
                .add(bucket);
        size += fresh ? 1 : 0;
        return fresh;
    }

    /** @param wall the side on which there is a wall to slide down or jump off, or 0 */
    long bucket(Grain grain, JumperState state, int wall) {
        boolean rising = state.vy() < 0;
        // With no acceleration the next step sets vx anyway, so the present one says nothing.
        double across =
                tuning.runAccel() == 0 || tuning.runSpeed() == 0 ? 0 : state.vx() / (tuning.runSpeed() * grain.speed);
        long column = (long) (state.x() / (grain.width * scale));
        long hash = grain.name().hashCode();
        for (long part : new long[] {
            column,
            (long) (state.height() / (grain.height * scale)),
            Math.round(across),
            (long) Math.floor(Math.min(state.vy(), tuning.jumpSpeed()) * 3 / tuning.jumpSpeed()),
            rising && state.jump().held() ? 1 : 0,
            wall,
            state.timers().lock() > 0 ? (long) Math.signum(state.vx()) : 0,
            Math.min(state.jump().airJumpsLeft(), 5),
            state.onGround() ? (state.timers().recharge() > 0 ? 1 : 2) : 0
        }) {
            hash = (hash + part) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        long strip = (long) (column * grain.width / STRIP);
        return (strip << HASH_BITS) | (hash >>> (Long.SIZE - HASH_BITS));
    }
}
