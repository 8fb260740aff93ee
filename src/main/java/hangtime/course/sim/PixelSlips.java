package hangtime.course.sim;

import hangtime.course.files.Yaml;
import hangtime.engine.Quantity;
import hangtime.text.KnownUnit;
import hangtime.text.Scale;
import hangtime.text.Unit;
import hangtime.text.UnitText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Warns of a bare number, which is in pixels, where its author was probably thinking in metres.
 *
 * @param inMetres whether the card shows metres
 * @param mixed whether the card gives some other value in metres, or Earth's gravity as a bare 9.8
 */
public record PixelSlips(boolean inMetres, boolean mixed) {
    /** Nobody who thinks in metres sets out to write a metre or less as pixels. */
    private static final double SMALL = Scale.PIXELS_PER_METRE;

    public static PixelSlips on(Yaml card, Scale scale) {
        boolean earth = valuesOf(card)
                .anyMatch(
                        value -> value.name().equals("gravity") && value.text().matches("9[.,]8\\d*|10"));
        return new PixelSlips(scale == Scale.METRES, earth || givesMetres(card));
    }

    static boolean givesMetres(Yaml card) {
        return valuesOf(card).anyMatch(value -> isMetric(value.text()));
    }

    private static Stream<Yaml> valuesOf(Yaml card) {
        return card.find("set").stream().flatMap(set -> set.entries().stream());
    }

    private static boolean isMetric(String text) {
        return unitIn(text)
                .filter(unit -> !unit.contains("px"))
                .flatMap(KnownUnit::find)
                .filter(unit -> unit.kind().holdsLength())
                .isPresent();
    }

    private static Optional<String> unitIn(String text) {
        return UnitText.splits(text).stream()
                .map(UnitText.Split::unit)
                .filter(UnitText::isUnit)
                .findFirst();
    }

    /** Looks at a parameter's value, which reads as {@code filled} once its formulas have been worked out. */
    void check(Yaml value, String filled, Quantity quantity, double pixels) {
        if (unitIn(filled).isEmpty()) {
            checkBare(value, quantity, pixels);
        }
    }

    public void checkBare(Yaml value, Quantity quantity, double pixels) {
        Unit unit = quantity.unit();
        boolean possible = Math.abs(unit.fromScale(pixels, Scale.METRES))
                <= quantity.allowed().max();
        // A tower may be hundreds of metres high, but a speed or a gravity in the hundreds is in pixels.
        boolean small =
                Math.abs(pixels) <= quantity.slider().max() / 5 && (unit == Unit.LENGTH || Math.abs(pixels) <= SMALL);
        boolean earth = unit == Unit.ACCELERATION && pixels >= 9.8 && pixels <= 10;
        if (earth || (possible && (mixed || (inMetres && small)))) {
            warn(value, unit, pixels);
        }
    }

    /** The same for a goal's bound, which has no slider to compare it with. */
    public void checkBare(Yaml bound, Unit unit, double pixels) {
        if (mixed || (inMetres && Math.abs(pixels) <= SMALL)) {
            warn(bound, unit, pixels);
        }
    }

    private static void warn(Yaml value, Unit unit, double pixels) {
        if (pixels == 0 || !unit.holdsLength()) {
            return;
        }
        String text = value.text();
        String read = text.matches("[-\\d.,]+")
                ? "%s, which is %s".formatted(unit.format(pixels, Scale.PIXELS), unit.format(pixels, Scale.METRES))
                : unit.symbol(Scale.PIXELS);
        List<String> mended = Stream.of(Scale.METRES, Scale.PIXELS)
                .map(scale -> (text.contains("{") ? "%s: \"%s %s\"" : "%s: %s %s")
                        .formatted(value.name(), text, unit.symbol(scale)))
                .toList();
        value.warn("\"%s\" has no unit, so it is read as %s. For metres, write %s. To keep pixels, write %s."
                .formatted(value.name(), read, mended.get(0), mended.get(1)));
    }
}
