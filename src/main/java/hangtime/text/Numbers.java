package hangtime.text;

import java.math.BigDecimal;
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

    /** A count with its noun, such as {@code 1 error} or {@code 2 errors}. */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static BigDecimal round(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }
}
