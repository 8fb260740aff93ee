package hangtime.studio.export;

import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.game.UsedRules;
import hangtime.physics.JumpDesign;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Move;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** What the templates ask about the controller: numbers in kebab-case, and in camelCase which parts to write. */
final class RuleValues {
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
        blanks.put("probe", literals.of(Move.PROBE));
        blanks.put("rate", literals.of(StepClock.RATE));
        blanks.put("byHeight", isDesignedByHeight(settings, literals));
        Map<String, Boolean> used = UsedRules.of(settings);
        blanks.putAll(used);
        blanks.put("feelsWalls", usesAny(used, "wallSlide", "wallJump"));
        blanks.put("walls", usesAny(used, "wallSlide", "wallJump", "cornerNudge"));
        return blanks;
    }

    private static boolean usesAny(Map<String, Boolean> used, String... rules) {
        return Stream.of(rules).anyMatch(rule -> used.getOrDefault(rule, false));
    }

    /** Height and time are the designer's words. Gravity and speed stand in only when they are truer or tidier. */
    static boolean isDesignedByHeight(Settings settings, Literals literals) {
        JumpDesign design = new JumpDesign(settings.get(JumperSpec.JUMP_HEIGHT), settings.get(JumperSpec.APEX_TIME));
        double gravity = settings.get(JumperSpec.GRAVITY);
        double speed = settings.get(JumperSpec.JUMP_SPEED);
        boolean exact = design.gravity() == gravity && design.launchSpeed() == speed;
        boolean tidy = literals.isTidy(design.height()) && literals.isTidy(design.apexTime());
        return exact && (tidy || !literals.isTidy(gravity) || !literals.isTidy(speed));
    }
}
