package hangtime.classroom.gift;

import hangtime.text.BadLineException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of a question's answers, as in {@code =%50%text#feedback}.
 *
 * @param percent its credit, whether written or implied
 */
record Answer(boolean hasEquals, BigDecimal percent, Excerpt text, Excerpt feedback) {
    private static final BigDecimal ALL = BigDecimal.valueOf(100);
    private static final Pattern WEIGHT = Pattern.compile("%\\h*([-+−]?\\d{1,9}(?:[.,]\\d{1,20})?)\\h*%");

    /** An answer with neither mark is right if it is typed, and wrong if it is a choice. */
    static Answer of(Excerpt piece, boolean typed) {
        boolean hasEquals = piece.marks().startsWith("=");
        boolean marked = hasEquals || piece.marks().startsWith("~");
        Excerpt rest = (marked ? piece.from(1) : piece).trim();
        BigDecimal percent = hasEquals || (typed && !marked) ? ALL : BigDecimal.ZERO;
        Matcher weight = WEIGHT.matcher(rest.marks());
        if (weight.lookingAt()) {
            percent = new BigDecimal(weight.group(1).replace(',', '.').replace('−', '-'));
            if (percent.abs().compareTo(ALL) > 0) {
                throw rest.problem("A weight runs from %-100% to %100%.");
            }
            rest = rest.from(weight.end());
        }
        return new Answer(hasEquals, percent, rest.upTo("#"), rest.after("#"));
    }

    static boolean hasWeight(Excerpt piece) {
        return WEIGHT.matcher(piece.from(1).trim().marks()).lookingAt();
    }

    static void needOneRight(List<Answer> answers, Excerpt where) {
        if (answers.stream().noneMatch(Answer::earnsAll)) {
            throw where.problem("No answer earns 100%.");
        }
    }

    static BadLineException emptyAt(Excerpt where) {
        return where.problem("This answer is empty. Write \\=, \\~ and \\# for those signs as text.");
    }

    boolean earnsAll() {
        return percent.compareTo(ALL) == 0;
    }

    String credit() {
        return percent.stripTrailingZeros().toPlainString() + "%";
    }
}
