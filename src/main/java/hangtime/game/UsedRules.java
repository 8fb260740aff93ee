package hangtime.game;

import hangtime.engine.Settings;
import hangtime.physics.Terrain;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Tuning;
import java.util.Map;

/** Which rules a design needs when it is written as code, in any language. One is needed if it can change the motion. */
public final class UsedRules {
    private UsedRules() {}

    /** The templates' switches, by name. Mustache has no "or", so the combinations are named here too. */
    public static Map<String, Boolean> of(Settings design) {
        Tuning tuning = JumperSpec.tuning(design, Terrain.NONE, Terrain.NONE);
        boolean cut = tuning.jumpCut() != 1;
        boolean hold = tuning.holdSteps() > 0;
        boolean riseDrag = tuning.riseDrag() > 0;
        boolean fallMultiplier = tuning.fallMultiplier() != 1;
        // The hang takes the place of the fall multiplier near the top, so it matters even when its own is 1.
        boolean hang = tuning.hangSpeed() > 0 && (tuning.hangMultiplier() != 1 || fallMultiplier);
        boolean recharge = tuning.rechargeSteps() > 0;
        boolean coyote = tuning.coyoteSteps() > 0;
        boolean buffer = tuning.bufferSteps() > 0;
        boolean airJumps = tuning.airJumps() > 0;
        boolean runUp = tuning.runAccel() > 0;
        boolean runDrag = runUp && tuning.runDrag() > 0;
        boolean fallDrag = tuning.fallDrag() > 0;
        boolean wallJump = tuning.wallJumpSpeed() > 0;
        return Map.ofEntries(
                Map.entry("cut", cut),
                Map.entry("hold", hold),
                Map.entry("riseDrag", riseDrag),
                Map.entry("fallMultiplier", fallMultiplier),
                Map.entry("hang", hang),
                Map.entry("recharge", recharge),
                Map.entry("coyote", coyote),
                Map.entry("buffer", buffer),
                Map.entry("airJumps", airJumps),
                Map.entry("runUp", runUp),
                Map.entry("runDrag", runDrag),
                Map.entry("fallDrag", fallDrag),
                Map.entry("cornerNudge", tuning.cornerNudge() > 0),
                Map.entry("wallSlide", tuning.wallSlide() > 0),
                Map.entry("wallJump", wallJump),
                Map.entry("forgiving", coyote || buffer),
                Map.entry("footing", coyote || recharge),
                Map.entry("rechargeAndCoyote", coyote && recharge),
                Map.entry("jumpReadsButtons", !buffer || airJumps),
                Map.entry("tracksHeld", cut || hang),
                Map.entry("hangWithoutCut", hang && !cut),
                Map.entry("watchesButton", cut || hang || hold),
                Map.entry("endsJump", cut || hang || hold || airJumps || coyote),
                Map.entry("tracksLaunch", hold && airJumps),
                Map.entry("gravityVaries", hang || fallMultiplier),
                Map.entry("timers", hold || recharge || coyote || buffer || wallJump),
                Map.entry("damping", riseDrag || runDrag || fallDrag));
    }
}
