package hangtime.engine;

import java.util.List;
import java.util.function.Supplier;

/** A simulator's physics under fixed settings: a pure function from one state to the next. */
public interface Model<S extends Motion> {
    S start();

    /** The state one step later. A body that has stopped returns an equal state. */
    S step(S state, Buttons buttons);

    /** For a step that leaves the ground, the state at that instant: after any push, and before any gravity. */
    default S atTakeOff(S grounded, Buttons buttons) {
        return grounded;
    }

    /** Steps in a second. */
    default int rate() {
        return StepClock.RATE;
    }

    /** Whether a step from this state would change nothing. The state is the one after {@code step} steps. */
    default boolean isAtRest(long step, S state, Buttons buttons) {
        return step(state, buttons).equals(state);
    }

    /**
     * Tells a model that runs in another process the buttons of the steps that are due, so that one round trip serves
     * them all. A step that has been asked for before is a run that has been wound back.
     *
     * @return how many steps it has taken on, whose buttons must not change from now on
     */
    default int ask(long firstStep, Supplier<List<Buttons>> due) {
        return 0;
    }

    /** Whether the next step can be taken now. Only a model that has to be asked ever says no. */
    default boolean isReady() {
        return true;
    }

    /** Whether it has broken down, so that no input will move it again. */
    default boolean hasFailed() {
        return false;
    }
}
