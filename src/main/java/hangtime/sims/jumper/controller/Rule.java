package hangtime.sims.jumper.controller;

import hangtime.engine.Buttons;

/** One named part of the controller's step. */
public record Rule(String name, Action action) {
    public interface Action {
        void apply(Body body, Buttons buttons, Tuning tuning);
    }

    /** A stand-in for this rule, under the same name. */
    public Rule doing(Action other) {
        return new Rule(name, other);
    }
}
