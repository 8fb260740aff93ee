package hangtime.studio.search;

import hangtime.engine.Assignment;
import hangtime.engine.Settings;
import hangtime.sims.jumper.JumperSpec;
import java.util.List;

/**
 * A change to one slider, and the route that reaches the goal with it.
 *
 * @param words such as {@code a jump 12 px higher}
 * @param size its share of the largest change that would have been tried on that slider
 */
public record Suggestion(String words, Assignment<Double> change, double size, Route route) {
    public Settings applyTo(Settings settings) {
        return JumperSpec.SPEC.apply(settings, List.of(change));
    }
}
