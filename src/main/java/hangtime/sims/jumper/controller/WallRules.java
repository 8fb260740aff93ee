package hangtime.sims.jumper.controller;

import hangtime.engine.Buttons;

/** Jumping off a wall, and sliding down one. */
public final class WallRules {
    public static final Rule JUMP = new Rule("wall jump", WallRules::jump);
    public static final Rule SLIDE = new Rule("wall slide", WallRules::slide);

    private WallRules() {}

    /** 1 for a wall within a pixel on the right, -1 on the left, and 0 for none. Between two, it is the one faced. */
    public static int sideOfWall(Body body, Tuning tuning) {
        if (hasWall(body, body.facing, tuning)) {
            return body.facing;
        }
        return hasWall(body, -body.facing, tuning) ? -body.facing : 0;
    }

    /** It comes before the jump rule, so that a press beside a wall does not spend an air jump. */
    private static void jump(Body body, Buttons buttons, Tuning tuning) {
        boolean wanted = tuning.wallJumpSpeed() > 0 && body.hasLivePress(buttons) && !body.hasFooting();
        int side = wanted ? sideOfWall(body, tuning) : 0;
        if (side != 0) {
            body.report(JumpEvent.WALL_JUMP);
            body.takeOff(tuning.jumpSpeed(), tuning);
            body.pressUsed = true;
            body.facing = -side;
            body.vx = -side * tuning.wallJumpSpeed();
            body.lockLeft = tuning.wallJumpLockSteps();
        }
    }

    /** The gravity rule then caps the fall at the sliding speed. */
    private static void slide(Body body, Buttons buttons, Tuning tuning) {
        body.sliding = tuning.wallSlide() > 0 && !body.grounded && hasWall(body, buttons.direction(), tuning);
        if (body.sliding && body.fallSpeed() > 0) {
            body.report(JumpEvent.WALL_SLIDE);
        }
    }

    private static boolean hasWall(Body body, int side, Tuning tuning) {
        return tuning.walls().sweepX(body.box(), side * Move.PROBE) != null;
    }
}
