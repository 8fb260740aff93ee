package hangtime.engine;

/** A simulator's physics under fixed settings: a pure function from one state to the next. */
public interface Model<S extends Motion> {
    S start();

    /** The state one step later. A body that has stopped returns an equal state. */
    S step(S state, Buttons buttons);

    /** Steps in a second. */
    default int rate() {
        return StepClock.RATE;
    }

    /** Whether a step from this state would change nothing. The state is the one after {@code step} steps. */
    default boolean isAtRest(long step, S state, Buttons buttons) {
        return step(state, buttons).equals(state);
    }

    /** Whether the next step can be taken now. Only a model that runs in another process ever has to say no. */
    default boolean isReady(long step, Buttons buttons) {
        return true;
    }

    /** Whether it has broken down, so that no input will move it again. */
    default boolean hasFailed() {
        return false;
    }
}
