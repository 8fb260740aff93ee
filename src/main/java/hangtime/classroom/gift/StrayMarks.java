package hangtime.classroom.gift;

import java.util.List;
import java.util.regex.Pattern;

/** Points out an =, ~ or # that splits an answer, as it does in Moodle, where it was probably meant as text. */
final class StrayMarks {
    /** As in {@code C#}. */
    private static final Pattern ENDS_IN_HASH = Pattern.compile("[^#]*[^#\\s]#\\s*+");

    private StrayMarks() {}

    static void report(List<Excerpt> pieces, Report report) {
        boolean oneLine = pieces.stream().map(Excerpt::line).distinct().count() == 1;
        boolean allHaveHash = pieces.stream().allMatch(piece -> piece.marks().contains("#"));
        boolean pairs = pieces.stream().allMatch(piece -> piece.marks().contains("->"));
        boolean stray = oneLine && !pairs && readsAsEquation(pieces);
        for (int at = 0; at < pieces.size(); at++) {
            Excerpt piece = pieces.get(at);
            if (stray || (!oneLine && at > 0 && endsMidLine(pieces.get(at - 1)))) {
                report.warn(
                        piece.line(),
                        "An = or ~ within this line starts another answer, as it does in Moodle. If it is text, write \\= or \\~.");
            }
            if (!allHaveHash && ENDS_IN_HASH.matcher(piece.marks()).matches()) {
                report.warn(
                        piece.line(),
                        "The # that ends this answer starts its feedback, as it does in Moodle. If it is text, write \\#.");
            }
        }
    }

    private static boolean endsMidLine(Excerpt piece) {
        return !piece.from(piece.text().lastIndexOf('\n') + 1).isEmpty();
    }

    /** Whether an = that is not needed is spaced as in {@code F=ma} or {@code F = ma}, and not as in {@code =four =4}. */
    private static boolean readsAsEquation(List<Excerpt> pieces) {
        if (pieces.stream().filter(piece -> piece.marks().startsWith("=")).count() < 2
                && pieces.stream().noneMatch(Answer::hasWeight)) {
            return false;
        }
        boolean choices = pieces.stream().anyMatch(piece -> piece.marks().startsWith("~"));
        boolean airy = !choices && pieces.get(0).marks().startsWith("= ");
        for (int at = 1; at < pieces.size(); at++) {
            boolean spaceBefore = pieces.get(at - 1).marks().endsWith(" ");
            String marks = pieces.get(at).marks();
            if (marks.startsWith("=") && spaceBefore == marks.startsWith("= ") && !(spaceBefore && airy)) {
                return true;
            }
        }
        return false;
    }
}
