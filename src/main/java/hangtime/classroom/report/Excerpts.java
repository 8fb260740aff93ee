package hangtime.classroom.report;

import hangtime.journal.Attempt;
import hangtime.text.PlainText;
import java.util.regex.Pattern;

/** Quotes from a hand-in, as plain text of a bounded length. */
final class Excerpts {
    private static final int LONGEST = 600;

    /** A challenge stores a line for each slider, such as {@code speed=500}. */
    private static final Pattern SETTINGS = Pattern.compile("(?:[a-z][\\w-]*+=[\\w.-]++\\n?)++");

    private Excerpts() {}

    static String of(String markdown) {
        return line(PlainText.wordsOf(markdown));
    }

    /** As the student read it, if the file says. */
    static String answerIn(Attempt attempt) {
        return attempt.seen().map(seen -> of(seen.answer())).orElseGet(() -> stored(attempt.answer()));
    }

    /** An answer for which there is no task to say how it reads. */
    static String stored(String answer) {
        return line(
                SETTINGS.matcher(answer).matches()
                        ? answer.strip().replace("=", " ").replace("\n", ", ")
                        : answer);
    }

    static String line(String text) {
        String line = text.replaceAll("\\s+", " ");
        return line.codePointCount(0, line.length()) <= LONGEST
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST)) + "…";
    }
}
