package hangtime.sims.jumper;

import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.physics.Terrain;

/** The jumper's settings in the form that the rules use, with durations counted in steps. */
record Tuning(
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
        Level level,
        Terrain terrain) {

    static Tuning of(Settings settings) {
        Level level = settings.get(JumperSpec.LEVEL);
        return new Tuning(
                settings.get(JumperSpec.GRAVITY),
                settings.get(JumperSpec.JUMP_SPEED),
                settings.get(JumperSpec.MAX_FALL),
                settings.get(JumperSpec.FALL_MULTIPLIER),
                settings.get(JumperSpec.JUMP_CUT),
                StepClock.steps(settings.get(JumperSpec.HOLD_TIME)),
                settings.get(JumperSpec.RISE_DRAG),
                settings.get(JumperSpec.HANG_SPEED),
                settings.get(JumperSpec.HANG_MULTIPLIER),
                StepClock.steps(settings.get(JumperSpec.RECHARGE)),
                StepClock.steps(settings.get(JumperSpec.COYOTE_TIME)),
                StepClock.steps(settings.get(JumperSpec.BUFFER_TIME)),
                settings.get(JumperSpec.AIR_JUMPS).intValue(),
                settings.get(JumperSpec.AIR_JUMP_SCALE),
                settings.get(JumperSpec.RUN_SPEED),
                settings.get(JumperSpec.RUN_ACCEL),
                settings.get(JumperSpec.RUN_DRAG),
                settings.get(JumperSpec.FALL_DRAG),
                level,
                level.terrain(settings.get(JumperSpec.CEILING)));
    }

    /** Gravity is lighter near the top of a held jump, and heavier on the way down. */
    double gravityAt(double fallSpeed, boolean jumpHeld) {
        if (jumpHeld && Math.abs(fallSpeed) < hangSpeed) {
            return gravity * hangMultiplier;
        }
        return fallSpeed > 0 ? gravity * fallMultiplier : gravity;
    }
}
