package hangtime.course.task;

import hangtime.engine.Assignment;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Whether a student who only drags the sliders can get to a challenge's solution. */
record SliderReach(Goals<?> goals, Settings solution) {
    /** Each slider between two notches doubles the runs to try. */
    private static final int MOST_TRIES = 64;

    List<String> warnings() {
        List<String> beyond = moved().stream()
                .filter(slider -> !range(slider).contains(solution.get(slider)))
                .map(slider -> "The solution sets \"%s\" to %s, but its slider runs only from %s to %s."
                        .formatted(
                                slider.name(),
                                show(slider, solution.get(slider)),
                                show(slider, range(slider).min()),
                                show(slider, range(slider).max())))
                .toList();
        List<Quantity> between = moved().stream()
                .filter(slider -> Math.abs(slider.snap(solution.get(slider)) - solution.get(slider)) > 1e-9)
                .toList();
        if (!beyond.isEmpty() || between.isEmpty() || passesOnNearbyNotches(between)) {
            return beyond;
        }
        return between.stream()
                .map(slider -> ("The solution sets \"%s\" to %s, but its slider moves in steps of %s,"
                                + " and the nearest steps miss the goals. Widen the goals, or choose other numbers.")
                        .formatted(slider.name(), show(slider, solution.get(slider)), show(slider, slider.notch())))
                .toList();
    }

    private List<Quantity> moved() {
        return goals.sim().controls().stream()
                .filter(Quantity.class::isInstance)
                .map(Quantity.class::cast)
                .filter(slider ->
                        !solution.get(slider).equals(goals.sim().settings().get(slider)))
                .toList();
    }

    private boolean passesOnNearbyNotches(List<Quantity> sliders) {
        List<Settings> tries = List.of(solution);
        for (Quantity slider : sliders) {
            List<Settings> either = new ArrayList<>();
            for (double notch : notchesBeside(slider)) {
                tries.forEach(settings ->
                        either.add(goals.sim().spec().apply(settings, List.of(Assignment.of(slider, notch)))));
            }
            tries = either.stream().limit(MOST_TRIES).toList();
        }
        return tries.stream()
                .anyMatch(settings -> goals.mark(goals.answer(settings)).correct());
    }

    /** The nearest notch, and then the one on the other side. */
    private double[] notchesBeside(Quantity slider) {
        double wanted = solution.get(slider);
        double nearest = slider.snap(wanted);
        return DoubleStream.of(nearest, slider.snap(nearest + Math.copySign(slider.notch(), wanted - nearest)))
                .filter(range(slider)::contains)
                .toArray();
    }

    private Quantity.Range range(Quantity slider) {
        return goals.sim().slider(slider);
    }

    private String show(Quantity slider, double value) {
        return slider.show(value, goals.sim().scale());
    }
}
