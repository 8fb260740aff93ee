package hangtime.course.sim;

import hangtime.engine.Assignment;
import hangtime.engine.Experiment;
import hangtime.engine.Preset;
import hangtime.engine.Quantity;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import java.math.BigDecimal;
import java.util.List;

/**
 * One of a card's main buttons. It changes some settings, and then relaunches a throw or plays its input.
 *
 * @param preset whether it stands for a preset, such as a world
 */
public record Shortcut(
        String label, List<Assignment<?>> assignments, List<Nudge> nudges, Script input, boolean preset) {

    /** A change by an amount, which stops at the ends of the slider. */
    public record Nudge(Quantity quantity, double by, Quantity.Range range) {
        Assignment<Double> from(Settings settings) {
            double now = settings.get(quantity);

            double moved = BigDecimal.valueOf(now).add(BigDecimal.valueOf(by)).doubleValue();
            return Assignment.of(
                    quantity,
                    by > 0 ? Math.max(now, Math.min(moved, range.max())) : Math.min(now, Math.max(moved, range.min())));
        }
    }

    /**
     * The button for one of several presets on a card. It sets only what tells them apart, so that the lesson's own
     * settings, and the student's, survive a change of world.
     */
    public static Shortcut of(Preset preset, List<Preset> onTheCard) {
        List<Assignment<?>> telling = preset.assignments().stream()
                .filter(assignment -> onTheCard.size() == 1
                        || !onTheCard.stream()
                                .allMatch(other -> other.assignments().contains(assignment)))
                .toList();
        return new Shortcut(preset.label(), telling, List.of(), Script.EMPTY, true);
    }

    public void applyTo(Experiment<?> experiment) {
        experiment.change(assignments);
        nudges.forEach(nudge -> experiment.change(List.of(nudge.from(experiment.settings()))));
        if (!experiment.spec().isPlayed() || !input.edges().isEmpty()) {
            experiment.launch(input, label);
        }
    }

    /** Whether the settings are as this button leaves them and, if it plays an input, it was the last to be pressed. */
    public boolean isInForce(Experiment<?> experiment) {
        Settings settings = experiment.settings();
        return (input.edges().isEmpty()
                        ? !assignments.isEmpty()
                        : experiment.demonstration().equals(label))
                && assignments.stream()
                        .allMatch(assignment ->
                                settings.get(assignment.parameter()).equals(assignment.value()));
    }
}
