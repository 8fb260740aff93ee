package hangtime.course.code;

import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/**
 * A constant that an exercise gives to the student's code.
 *
 * @param other a second value, with which the checks find a number that was typed in place of the name
 */
public record Given(Quantity quantity, double other) {
    /** {@code max-fall} is {@code MAX_FALL}. */
    public String javaName() {
        return quantity.name().toUpperCase(Locale.ROOT).replace('-', '_');
    }

    /** Its value without binary dust, so that a gravity that was worked out as 1750 prints as that. */
    public double valueIn(Settings settings) {
        return BigDecimal.valueOf(settings.get(quantity))
                .round(new MathContext(13))
                .doubleValue();
    }

    public String declaration() {
        return (quantity.whole() ? "int " : "double ") + javaName();
    }
}
