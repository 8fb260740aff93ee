package hangtime.course.quiz;

import hangtime.text.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as their decimal digits, in which 0.1 + 0.2 is 0.3 and the edge of a range is exact. */
final class Decimals {
    /** Every number of this many digits comes back whole from a double. */
    private static final MathContext DIGITS = new MathContext(15);

    private Decimals() {}

    static BigDecimal of(double value) {
        return new BigDecimal(value, DIGITS).stripTrailingZeros();
    }

    static String written(BigDecimal value, String unit) {
        return Numbers.withUnit(Numbers.written(value), unit);
    }
}
