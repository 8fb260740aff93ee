package hangtime.studio.search;

import hangtime.engine.Script;
import hangtime.engine.StepClock;

/** An input that takes the jumper somewhere, and the step in which it gets there. */
public record Route(Script input, long steps) {
    public double seconds() {
        return steps * StepClock.DT;
    }
}
