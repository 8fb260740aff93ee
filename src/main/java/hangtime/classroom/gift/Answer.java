package hangtime.classroom.gift;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of a question's answers, as in {@code =%50%text#feedback}.
 *
 * @param right whether it is marked {@code =}, or has no mark
 * @param percent its credit, whether written or implied
 */
record Answer(boolean right, BigDecimal percent, Excerpt text, Excerpt feedback) {
    private static final BigDecimal ALL = BigDecimal.valueOf(100);
    private static final Pattern WEIGHT = Pattern.compile("%\\h*([-+−]?\\d{1,9}(?:[.,]\\d{1,20})?)\\h*%");

    static Answer of(Excerpt piece) {
        boolean right = !piece.marks().startsWith("~");
        Excerpt rest = (right && !piece.marks().startsWith("=") ? piece : piece.from(1)).trim();
        BigDecimal percent = right ? ALL : BigDecimal.ZERO;
        Matcher weight = WEIGHT.matcher(rest.marks());
        if (weight.lookingAt()) {
            percent = new BigDecimal(weight.group(1).replace(',', '.').replace('−', '-'));
            if (percent.abs().compareTo(ALL) > 0) {
                throw rest.problem("A weight runs from %-100% to %100%.");
            }
            rest = rest.from(weight.end());
        }
        return new Answer(right, percent, rest.upTo("#"), rest.after("#"));
    }

    boolean earnsAll() {
        return percent.compareTo(ALL) == 0;
    }

    String credit() {
        return percent.stripTrailingZeros().toPlainString() + "%";
    }
}
