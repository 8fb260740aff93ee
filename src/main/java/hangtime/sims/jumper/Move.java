package hangtime.sims.jumper;

import hangtime.engine.StepClock;
import hangtime.physics.Box;

/** The last rule: moves along x and then y, looking along the whole of each move for what it hits. */
final class Move {
    static final Rule RULE = new Rule("move", (body, buttons, tuning) -> {
        across(body, tuning);
        vertically(body, tuning);
    });

    /** How far below its feet a grounded body feels for the ground, in px. */
    private static final double PROBE = 1;

    private Move() {}

    static void across(Body body, Tuning tuning) {
        double dx = body.vx * StepClock.DT;
        Box wall = tuning.terrain().sweepX(body.box(), dx);
        if (wall == null) {
            body.x += dx;
        } else {
            body.x = dx > 0 ? wall.left() - Body.WIDTH / 2 : wall.right() + Body.WIDTH / 2;
            body.vx = 0;
        }
    }

    static void vertically(Body body, Tuning tuning) {
        double dy = body.vy * StepClock.DT;
        Box hit = tuning.terrain().sweepY(body.box(), dy);
        if (hit == null) {
            body.y += dy;
            body.grounded = body.grounded && tuning.terrain().sweepY(body.box(), PROBE * body.down) != null;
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
}
