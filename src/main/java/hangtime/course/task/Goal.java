package hangtime.course.task;

import hangtime.course.sim.SimCard;
import hangtime.draw.Guide;
import hangtime.engine.Flight;
import hangtime.engine.Measure;
import hangtime.engine.Motion;
import hangtime.engine.Script;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a run must do: keep a measure between two bounds, either of which may be infinite.
 *
 * @param wallX where the wall stands, for the measure {@code height-at}
 * @param tooLow what to add when the measure is under its bounds, or empty; and likewise {@code tooHigh}
 */
public record Goal<S extends Motion>(
        String label,
        Measure<S> measure,
        double wallX,
        double atLeast,
        double atMost,
        Script input,
        String tooLow,
        String tooHigh) {

    /** How one goal went, in Markdown. */
    public record Result(boolean met, String text) {}

    /** The goal in a few words, such as "peak from 100 px to 120 px". */
    public String describe(Scale scale) {
        String bounds = atMost == 0 && measure.unit() == Unit.NONE
                ? "must be 0"
                : Double.isInfinite(atMost)
                        ? "at least " + bound(atLeast, scale)
                        : Double.isInfinite(atLeast)
                                ? "at most " + bound(atMost, scale)
                                : atLeast == atMost
                                        ? "exactly " + bound(atMost, scale)
                                        : "from " + bound(atLeast, scale) + " to " + bound(atMost, scale);
        return (label.isEmpty() ? capitalised(measure.label()) : label + ": " + measure.label()) + " " + bounds;
    }

    /** Every body has to meet it. The result is about the first that does not. */
    Result judge(List<Flight<S>> runs, Scale scale) {
        Flight<S> run = runs.stream()
                .filter(any -> !admits(measure.read(any)))
                .findFirst()
                .orElse(runs.get(0));
        double value = measure.read(run);
        String subject = (label.isEmpty() ? "" : "**" + label + ":** ")
                + (run.lane().isEmpty() ? "The " : "For " + run.lane() + ", the ")
                + measure.label();
        if (Double.isInfinite(value) && !admits(value)) {
            return new Result(false, (subject + " cannot be measured, because it never stops. " + tooHigh).strip());
        }
        String was = subject + (Double.isInfinite(value) ? " has no end" : " was " + measure.show(value, scale));
        if (admits(value)) {
            return new Result(true, was + ", which meets the goal.");
        }
        boolean low = value < atLeast;
        double bound = low ? atLeast : atMost;
        // The miss is worked out from the value as it is shown, so that the three numbers add up.
        double shown = Double.parseDouble(Numbers.fixed(value, measure.decimals()));
        boolean visible = low ? shown < bound : shown > bound;
        String miss = visible ? bound(Math.abs(bound - shown), scale) : "a hair";
        return new Result(
                false,
                (was + ", which is " + miss + (low ? " under" : " over") + " the goal of " + bound(bound, scale) + ". "
                                + (low ? tooLow : tooHigh))
                        .strip());
    }

    /** What to draw in the scene, for the measures that have a place in it. */
    Optional<Guide> guide(SimCard<S> sim) {
        Scale scale = sim.scale();
        boolean hasLeast = Double.isFinite(atLeast);
        boolean hasMost = Double.isFinite(atMost);
        // A jumper is measured at its feet, so its head may pass a mark that it has kept under.
        boolean feet = sim.spec().isPlayed();
        String over = hasLeast ? (feet ? "feet above %s" : "above %s").formatted(bound(atLeast, scale)) : "";
        if (measure.name().equals("peak") && hasLeast && hasMost) {
            String between = (feet ? "feet peak at %s to %s" : "peak at %s to %s")
                    .formatted(bound(atLeast, scale), bound(atMost, scale));
            return marked(Guide.Shape.BAND, atLeast, atMost, between);
        } else if (measure.name().equals("peak") && hasLeast) {
            return marked(Guide.Shape.LINE, atLeast, 0, over);
        } else if (measure.name().equals("peak") && hasMost) {
            return marked(
                    Guide.Shape.LIMIT,
                    atMost,
                    0,
                    (feet ? "feet under %s" : "under %s").formatted(bound(atMost, scale)));
        } else if (measure.name().equals("height-at") && hasLeast) {
            return marked(Guide.Shape.HURDLE, wallX, atLeast, over);
        } else if (measure.name().equals("range") && hasLeast && hasMost) {
            return Optional.of(new Guide(
                    Guide.Shape.ZONE,
                    sim.startX() + atLeast,
                    sim.startX() + atMost,
                    label.isEmpty() ? "land here" : label));
        }
        return Optional.empty();
    }

    private Optional<Guide> marked(Guide.Shape shape, double from, double to, String words) {
        return Optional.of(new Guide(shape, from, to, label.isEmpty() ? words : label + ": " + words));
    }

    /** A run that never stops does last long enough, but it has no peak or range to be far enough. */
    private boolean admits(double value) {
        return (Double.isFinite(value) || measure.unit() == Unit.TIME)
                && value >= atLeast - 1e-9
                && value <= atMost + 1e-9;
    }

    private String bound(double value, Scale scale) {
        return measure.unit().format(value, scale);
    }

    private static String capitalised(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }
}
