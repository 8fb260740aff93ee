package hangtime.engine;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One body of an experiment as a painter needs it.
 *
 * @param forecast the whole of a throw before it is made; null for a body that is steered
 */
public record Runner<S extends Motion>(
        String label, Run<S> run, int style, @Nullable Flight<S> forecast) {
    public S state() {
        return run.now().state();
    }

    public Settings settings() {
        return run.settings();
    }

    /** The whole throw of a body that is not steered. */
    public Flight<S> wholeFlight() {
        return requireNonNull(forecast);
    }
}
