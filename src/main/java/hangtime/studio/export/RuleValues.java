package hangtime.studio.export;

import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.levels.BodySize;
import hangtime.physics.JumpDesign;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Move;
import hangtime.sims.jumper.controller.Tuning;
import java.util.HashMap;
import java.util.Map;

/** What the templates ask about the controller: numbers in kebab-case, and in camelCase which parts to write. */
final class RuleValues {
    private static final double LONGEST_FRAME = 0.25;

    private RuleValues() {}

    static Map<String, Object> of(Settings settings, Literals literals) {
        Map<String, Object> blanks = new HashMap<>();
        JumperSpec.SPEC.parameters().forEach(parameter -> {
            if (parameter instanceof Quantity quantity) {
                // The bare word "recharge" is the rule's switch.
                String name = quantity.name().equals("recharge") ? "recharge-time" : quantity.name();
                blanks.put(name, literals.of(settings.get(quantity)));
            }
        });
        blanks.put("body-width", literals.of(BodySize.USUAL.width()));
        blanks.put("body-height", literals.of(BodySize.USUAL.height()));
        blanks.put("probe", literals.of(Move.PROBE));
        blanks.put("rate", literals.of(StepClock.RATE));
        blanks.put("longest-frame", literals.of(LONGEST_FRAME));
        blanks.put("byHeight", isDesignedByHeight(settings, literals));
        blanks.putAll(switches(JumperSpec.tuning(settings)));
        return blanks;
    }

    /** Height and time are the designer's words. Gravity and speed stand in only when they are truer or tidier. */
    private static boolean isDesignedByHeight(Settings settings, Literals literals) {
        JumpDesign design = new JumpDesign(settings.get(JumperSpec.JUMP_HEIGHT), settings.get(JumperSpec.APEX_TIME));
        double gravity = settings.get(JumperSpec.GRAVITY);
        double speed = settings.get(JumperSpec.JUMP_SPEED);
        boolean exact = design.gravity() == gravity && design.launchSpeed() == speed;
        boolean tidy = literals.isTidy(design.height()) && literals.isTidy(design.apexTime());
        return exact && (tidy || !literals.isTidy(gravity) || !literals.isTidy(speed));
    }

    /** A rule is used when it can change the motion. Mustache has no "or", so the combinations are named here too. */
    private static Map<String, Boolean> switches(Tuning tuning) {
        boolean cut = tuning.jumpCut() != 1;
        boolean hold = tuning.holdSteps() > 0;
        boolean riseDrag = tuning.riseDrag() > 0;
        boolean fallMultiplier = tuning.fallMultiplier() != 1;
        // Even a hang of 1 puts off the fall multiplier.
        boolean hang = tuning.hangSpeed() > 0 && (tuning.hangMultiplier() != 1 || fallMultiplier);
        boolean recharge = tuning.rechargeSteps() > 0;
        boolean coyote = tuning.coyoteSteps() > 0;
        boolean buffer = tuning.bufferSteps() > 0;
        boolean airJumps = tuning.airJumps() > 0;
        boolean runUp = tuning.runAccel() > 0;
        boolean runDrag = runUp && tuning.runDrag() > 0;
        boolean fallDrag = tuning.fallDrag() > 0;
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
                Map.entry("forgiving", coyote || buffer),
                Map.entry("footing", coyote || recharge),
                Map.entry("rechargeAndCoyote", coyote && recharge),
                Map.entry("jumpReadsButtons", !buffer || airJumps),
                Map.entry("tracksHeld", cut || hang),
                Map.entry("hangWithoutCut", hang && !cut),
                Map.entry("tracksLaunch", hold && airJumps),
                Map.entry("gravityVaries", hang || fallMultiplier),
                Map.entry("timers", hold || recharge || coyote || buffer),
                Map.entry("damping", riseDrag || runDrag || fallDrag));
    }
}
