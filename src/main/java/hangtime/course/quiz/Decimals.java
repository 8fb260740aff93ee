package hangtime.course.quiz;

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
    /** Every digit, with an exponent where there would be a long row of zeros. */
    static String written(BigDecimal value, String unit) {
        BigDecimal digits = value.stripTrailingZeros();
        String text = Math.abs(digits.precision() - digits.scale()) > 9
                ? digits.toString().replace("E+", "e").replace('E', 'e')
                : digits.toPlainString();
        return (text.replace('-', '−') + " " + unit).strip();
    }
}
