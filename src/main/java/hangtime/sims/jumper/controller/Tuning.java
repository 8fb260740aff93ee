package hangtime.sims.jumper.controller;

import hangtime.levels.BodySize;
import hangtime.levels.Level;
import hangtime.physics.Terrain;

/**
 * The jumper's settings in the form that the rules use, with durations counted in steps.
 *
 * @param walls what stops the body in every direction
 * @param floors what stops it falling: the walls, and the one-way platforms
 */
public record Tuning(
        double gravity,
        double jumpSpeed,
        double maxFall,
        double fallMultiplier,
        double jumpCut,
        int holdSteps,
        double riseDrag,
        double hangSpeed,
        double hangMultiplier,
        int rechargeSteps,
        int coyoteSteps,
        int bufferSteps,
        int airJumps,
        double airJumpScale,
        double runSpeed,
        double runAccel,
        double runDrag,
        double fallDrag,
        double cornerNudge,
        double wallSlide,
        double wallJumpSpeed,
        int wallJumpLockSteps,
        double springSpeed,
        BodySize size,
        Level level,
        Terrain walls,
        Terrain floors) {

    /** Gravity is lighter near the top of a held jump, and heavier on the way down. */
    public double gravityAt(double fallSpeed, boolean jumpHeld) {
        if (jumpHeld && Math.abs(fallSpeed) < hangSpeed) {
            return gravity * hangMultiplier;
        }
        return fallSpeed > 0 ? gravity * fallMultiplier : gravity;
    }
}
