package hangtime.draw;

import java.util.List;

/** How a line is drawn. Ends and corners are round, and no dashes means solid. */
public record Stroke(Rgb colour, double width, List<Double> dashes) {
    public static Stroke solid(Rgb colour, double width) {
        return new Stroke(colour, width, List.of());
    }

    public static Stroke dashed(Rgb colour, double width) {
        return new Stroke(colour, width, List.of(6.0, 6.0));
    }

    public Stroke faded(double share) {
        return new Stroke(colour.faded(share), width, dashes);
    }
}
