package hangtime.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A unit that can be turned into others of its kind.
 *
 * @param size how many of the models' own unit make one of it
 */
public record KnownUnit(Unit kind, BigDecimal size) {
    private static final Map<String, KnownUnit> BY_SPELLING = new HashMap<>();

    static {
        for (Unit kind : Unit.values()) {
            add(kind.symbol(Scale.PIXELS), kind, 1, 1);
            add(kind.symbol(Scale.METRES), kind, kind.fromScale(1, Scale.METRES), 1);
        }
        add("mm", Unit.LENGTH, 1, 10);
        add("cm", Unit.LENGTH, 1, 1);
        add("km", Unit.LENGTH, 100_000, 1);
        add("ft", Unit.LENGTH, 30.48, 1);
        add("cm/s", Unit.SPEED, 1, 1);
        add("km/s", Unit.SPEED, 100_000, 1);
        add("km/h", Unit.SPEED, 100_000, 3600);
        add("ft/s", Unit.SPEED, 30.48, 1);
        add("mph", Unit.SPEED, 44.704, 1);
        add("cm/s²", Unit.ACCELERATION, 1, 1);
        add("ft/s²", Unit.ACCELERATION, 30.48, 1);
        add("N/kg", Unit.ACCELERATION, 100, 1);
        add("ms", Unit.TIME, 1, 1000);
        add("min", Unit.TIME, 60, 1);
        add("rad", Unit.ANGLE, 180, Math.PI);
        add("g", Unit.MASS, 1, 1000);
        add("Hz", Unit.RATE, 1, 1);
        add("%", Unit.NONE, 1, 100);
    }

    private static void add(String symbol, Unit kind, double size, double over) {
        BY_SPELLING.put(
                UnitText.spelling(symbol),
                new KnownUnit(kind, BigDecimal.valueOf(size).divide(BigDecimal.valueOf(over), MathContext.DECIMAL128)));
    }

    public static Optional<KnownUnit> find(String written) {
        return Optional.ofNullable(BY_SPELLING.get(UnitText.spelling(written)));
    }

    /** A value in the models' own unit, or a {@link BadInputException} if it is written in a unit of another kind. */
    public static double toModel(double value, String written, Unit wanted) {
        return convert(value, written, wanted.symbol(Scale.PIXELS));
    }

    public static boolean converts(String written, String wanted) {
        Optional<Unit> kind = find(wanted).map(KnownUnit::kind);
        return UnitText.same(written, wanted)
                || (kind.isPresent() && kind.equals(find(written).map(KnownUnit::kind)));
    }

    /** A value in another unit, or a {@link BadInputException} that says why the two do not go together. */
    public static double convert(double value, String written, String wanted) {
        if (UnitText.same(written, wanted)) {
            return value;
        }
        KnownUnit to = find(wanted)
                .orElseThrow(
                        () -> new BadInputException("This is in %s, but has to be in %s.".formatted(written, wanted)));
        KnownUnit from = find(written).filter(unit -> unit.kind == to.kind).orElseThrow(() -> to.refusing(written));
        double converted = BigDecimal.valueOf(value)
                .multiply(from.size)
                .divide(to.size, MathContext.DECIMAL128)
                .doubleValue();
        if (!Double.isFinite(converted)) {
            throw new BadInputException("This number is too large.");
        }
        return converted;
    }

    private BadInputException refusing(String written) {
        if (kind == Unit.NONE) {
            return new BadInputException("This is a plain number, so it cannot be in %s.".formatted(written));
        }
        String metric = kind.symbol(Scale.METRES);
        String symbols = kind.holdsLength() ? metric + " or " + kind.symbol(Scale.PIXELS) : metric;
        return new BadInputException(find(written)
                .filter(other -> other.kind != Unit.NONE)
                .map(other -> "\"%s\" is a unit of %s, and not of %s. Use %s."
                        .formatted(written, other.kind.dimension(), kind.dimension(), symbols))
                .orElse("\"%s\" is not a known unit of %s. Use %s.".formatted(written, kind.dimension(), symbols)));
    }
}
