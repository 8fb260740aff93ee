package hangtime.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes numbers the same way in every locale: a decimal point, no grouping, and never a negative zero. */
public final class Numbers {
    private Numbers() {}

    /** For files: exactly this many decimals. */
    public static String fixed(double value, int decimals) {
        return round(value, decimals).toPlainString();
    }

    /** For files: the shortest text that reads back as the same double. */
    public static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** For people: exactly this many decimals, so that a live readout keeps its width. */
    public static String steady(double value, int decimals) {
        return fixed(value, decimals).replace('-', '−');
    }

    /** For people: at most this many decimals. */
    public static String rounded(double value, int decimals) {
        return round(value, decimals).stripTrailingZeros().toPlainString().replace('-', '−');
    }

    /** For people: whole digits in full, and decimals up to four significant figures. */
    public static String brief(double value) {
        int wholeDigits = value == 0 ? 1 : (int) Math.floor(Math.log10(Math.abs(value))) + 1;
        return rounded(value, Math.max(0, Math.min(9, 4 - wholeDigits)));
    }

    /** The same for an answer, which unlike a readout may be as tiny as an atom or as huge as a star. */
    public static String answer(double value) {
        return written(significant(value));
    }

    /** Four significant figures, or all the whole digits of a number that is short enough to write out. */
    public static BigDecimal significant(double value) {
        return Math.abs(value) >= 1000 && Math.abs(value) < 1e12
                ? round(value, 0)
                : BigDecimal.valueOf(value).round(new MathContext(4));
    }

    /** For people: every digit, in standard form where there would be a long row of zeros. */
    public static String written(BigDecimal value) {
        int exponent = exponent(value);
        return value.signum() != 0 && (exponent < -4 || exponent > 8)
                ? standardForm(value)
                : value.stripTrailingZeros().toPlainString().replace('-', '−');
    }

    /** Such as {@code 4.5 × 10⁻⁷}, held on one line. */
    public static String standardForm(BigDecimal value) {
        StringBuilder text = new StringBuilder(mantissa(value).replace('-', '−')).append("\u00a0×\u00a010");
        Integer.toString(exponent(value))
                .chars()
                .forEach(c -> text.append(c == '-' ? '⁻' : "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(c - '0')));
        return text.toString();
    }

    public static String standardFormInTex(BigDecimal value) {
        return mantissa(value) + " \\times 10^{" + exponent(value) + "}";
    }

    private static String mantissa(BigDecimal value) {
        return value.movePointLeft(exponent(value)).stripTrailingZeros().toPlainString();
    }

    private static int exponent(BigDecimal value) {
        return value.precision() - value.scale() - 1;
    }

    /** A written number with its unit, which may be empty. */
    public static String withUnit(String number, String unit) {
        return unit.isEmpty() || unit.equals("°") ? number + unit : number + " " + unit;
    }

    /** A count with its noun, such as {@code 1 error} or {@code 2 errors}. */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static BigDecimal round(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }
}
