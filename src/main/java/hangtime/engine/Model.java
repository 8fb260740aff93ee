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
}
