package hangtime.engine;

import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.text.TypedNumber;
import hangtime.text.Unit;
import java.math.BigDecimal;

/**
 * A numeric parameter.
 *
 * @param allowed everything that may be typed, which is generous
 * @param slider the useful part of that, which a slider covers in steps of {@code notch}
 * @param whole whether only whole numbers make sense
 */
public record Quantity(
        String name,
        String label,
        Unit unit,
        Double defaultValue,
        Range allowed,
        Range slider,
        double notch,
        boolean whole)
        implements Parameter<Double> {

    /** Both ends are included. */
    public record Range(double min, double max) {
        public boolean contains(double value) {
            return value >= min && value <= max;
        }
    }

    public static Quantity of(String name, String label, Unit unit, double defaultValue, double min, double max) {
        Range range = new Range(min, max);
        return new Quantity(name, label, unit, defaultValue, range, range, (max - min) / 100, false);
    }

    public Quantity sliding(double min, double max, double notch) {
        return new Quantity(name, label, unit, defaultValue, allowed, new Range(min, max), notch, whole);
    }

    public Quantity wholeNumbers() {
        return new Quantity(name, label, unit, defaultValue, allowed, slider, notch, true);
    }

    @Override
    public Class<Double> type() {
        return Double.class;
    }

    @Override
    public Double parse(String text) {
        return parse(text, Scale.PIXELS);
    }

    public double parse(String text, Scale scale) {
        double value = unit.fromScale(TypedNumber.parse(text, unit.symbol(scale)), scale);
        if (!allows(value)) {
            throw new BadInputException(text.strip() + " is out of range: use " + (whole ? "a whole number from " : "")
                    + describeRange(scale) + ".");
        }
        return value;
    }

    boolean allows(double value) {
        return allowed.contains(value) && (!whole || value == Math.rint(value));
    }

    /** The slider's notch that is nearest to a value, free of binary dust such as 0.30000000000000004. */
    public double snap(double value) {
        return BigDecimal.valueOf(notch)
                .multiply(BigDecimal.valueOf(Math.round(value / notch)))
                .doubleValue();
    }

    public String describeRange(Scale scale) {
        return Numbers.brief(unit.toScale(allowed.min(), scale)) + " to " + unit.format(allowed.max(), scale);
    }

    /** Settings look a parameter up again and again, and its name is enough to find it by. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String write(Double value) {
        return Numbers.exact(value);
    }

    @Override
    public String show(Double value, Scale scale) {
        return unit.format(value, scale);
    }
}
