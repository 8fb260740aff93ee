package hangtime.sims.jumper;

import hangtime.engine.Buttons;

/** One named part of the controller's step. */
record Rule(String name, Action action) {
    interface Action {
        void apply(Body body, Buttons buttons, Tuning tuning);
    }
}
