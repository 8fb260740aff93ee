package hangtime.sims.jumper.controller;

import hangtime.engine.StepClock;
import hangtime.physics.Box;
import hangtime.physics.Terrain;
import org.jspecify.annotations.Nullable;

/** The rules that move the body, along x and then y. Each looks along the whole of its move for what it hits. */
public final class Move {
    public static final Rule ACROSS = new Rule("move across", (body, buttons, tuning) -> across(body, tuning));
    public static final Rule VERTICALLY = new Rule("move", (body, buttons, tuning) -> vertically(body, tuning));

    /** How far below its feet a grounded body feels for the ground, in px. */
    public static final double PROBE = 1;

    private Move() {}

    public static void across(Body body, Tuning tuning) {
        double dx = body.vx * StepClock.DT;
        Box wall = tuning.walls().sweepX(body.box(), dx);
        if (wall == null) {
            body.x += dx;
        } else {
            body.x = dx > 0 ? wall.left() - body.width / 2 : wall.right() + body.width / 2;
            body.vx = 0;
            body.report(JumpEvent.HIT_WALL);
        }
    }

    public static void vertically(Body body, Tuning tuning) {
        vertically(body, tuning.walls(), tuning.floors(), tuning);
    }

    public static void vertically(Body body, Terrain ceilings, Terrain floors, Tuning tuning) {
        double dy = body.vy * StepClock.DT;
        Box hit = (body.fallSpeed() > 0 ? floors : ceilings).sweepY(body.box(), dy);
        if (hit == null) {
            body.y += dy;
            body.grounded = body.grounded && probe(body, tuning) != null;
            return;
        }
        body.stopAgainst(hit);
        if (body.fallSpeed() > 0) {
            body.land(tuning);
        } else {
            body.report(JumpEvent.HIT_CEILING);
            body.holdLeft = 0;
        }
        body.vy = 0;
    }

    /** The ground just under the feet, if there is any. */
    public static @Nullable Box probe(Body body, Tuning tuning) {
        return tuning.floors().sweepY(body.box(), PROBE * body.down);
    }
}
