package hangtime.engine;

/**
 * One row of a trace: the state after {@code step} steps, with the buttons and settings that the last of them saw.
 *
 * @param time in seconds since the run began
 */
public record Sample<S extends Motion>(long step, double time, S state, Buttons buttons, Settings settings) {}
