package hangtime.sims.jumper;

import hangtime.engine.Buttons;
import hangtime.engine.Model;
import hangtime.engine.Settings;
import java.util.List;

/** The platformer controller. One step is these rules, in this order. */
public record Jumper(Tuning tuning, List<Rule> rules) implements Model<JumperState> {
    static final List<Rule> RULES =
            List.of(Rules.FLIP, Rules.JUMP, Rules.CUT, Rules.HOLD, Rules.RUN, Rules.GRAVITY, Move.RULE);

    static Jumper of(Settings settings) {
        Rule move = settings.get(JumperSpec.LANDING).rule();
        return new Jumper(
                Tuning.of(settings),
                RULES.stream().map(rule -> rule.equals(Move.RULE) ? move : rule).toList());
    }

    @Override
    public JumperState start() {
        return Body.standingAt(tuning.level().start(), tuning).freeze();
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
}
