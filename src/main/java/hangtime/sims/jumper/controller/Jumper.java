package hangtime.sims.jumper.controller;

import hangtime.engine.Buttons;
import hangtime.engine.Model;
import hangtime.levels.Tally;
import java.util.List;

/** The platformer controller. One step is these rules, in this order. */
public record Jumper(Tuning tuning, List<Rule> rules, JumperState start) implements Model<JumperState> {
    public static final List<Rule> RULES = List.of(
            Rules.FLIP,
            WallRules.JUMP,
            Rules.JUMP,
            Rules.CUT,
            Rules.HOLD,
            Rules.RUN,
            WallRules.SLIDE,
            Rules.GRAVITY,
            Move.ACROSS,
            CornerNudge.RULE,
            Move.VERTICALLY,
            PieceRule.RULE);

    public static Jumper of(Tuning tuning) {
        return new Jumper(
                tuning,
                RULES,
                Body.starting(Tally.atTheStartOf(tuning.level()), tuning).freeze());
    }

    /** This jumper with another rule in place of the one of the same name. */
    public Jumper swapping(Rule other) {
        return new Jumper(
                tuning,
                rules.stream()
                        .map(rule -> rule.name().equals(other.name()) ? other : rule)
                        .toList(),
                start);
    }

    @Override
    public JumperState step(JumperState state, Buttons buttons) {
        Body body = new Body(state);
        for (Rule rule : rules) {
            rule.action().apply(body, buttons, tuning);
        }
        body.countStep();
        return body.freeze();
    }

    @Override
    public JumperState atTakeOff(JumperState grounded, Buttons buttons) {
        JumperState next = step(grounded, buttons);
        if (next.events().contains(JumpEvent.SPRUNG)) {
            // A spring acts last in its step, so gravity has had no turn yet.
            return next;
        }
        Body body = new Body(grounded);
        if (next.jumped()) {
            body.vy = -next.jump().launchSpeed() * next.down();
        }
        if (tuning.runAccel() == 0) {
            body.vx = next.vx();
        }
        return body.freeze();
    }
}
