package hangtime.classroom.gift;

import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A piece of a GIFT file, with its escapes still in it.
 *
 * @param marks the same text with each escape blotted out, in which to look for GIFT's own marks
 */
record Excerpt(String text, String marks, int line) {
    /** Stands for a comment, so that the lines after it keep their numbers. No decoded text holds it. */
    static final String COMMENT = "\0";

    /** The # in an HTML entity that numbers a character starts no feedback. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\[\\\\~=#{}:n]|&#(?=\\d{2,7};|[xX]\\p{XDigit}{2,6};)");

    private static final Pattern TO_UNESCAPE = Pattern.compile("\\\\[\\\\~=#{}:n]");

    /** In a formula these TeX commands are often written with one backslash, and are not meant as a new line. */
    private static final Pattern TEX_COMMAND = Pattern.compile(
            "(?<!\\\\)\\\\(?=n(?:e|eq|eg|abla|ot|otin|u|i|leq|geq|less|gtr|mid|parallel|earrow|warrow|ewline|olimits|onumber)(?![a-zA-Z]))");

    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

    static Excerpt of(String text, int line) {
        boolean escapes = text.contains("\\") || text.contains("&#");
        return new Excerpt(text, escapes ? ESCAPE.matcher(text).replaceAll("__") : text, line);
    }

    Excerpt before(int end) {
        return new Excerpt(text.substring(0, end), marks.substring(0, end), line);
    }

    Excerpt from(int start) {
        return new Excerpt(text.substring(start), marks.substring(start), line + newlines(text.substring(0, start)));
    }

    Excerpt trim() {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return before(end).from(start);
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || Character.isSpaceChar(c);
    }

    boolean isEmpty() {
        return trim().text.isEmpty();
    }
    /** What comes before the first of this mark, or everything. */
    Excerpt upTo(String mark) {
        return (marks.contains(mark) ? before(marks.indexOf(mark)) : this).trim();
    }
    /** What comes after the first of this mark, or nothing. */
    Excerpt after(String mark) {
        return from(marks.contains(mark) ? marks.indexOf(mark) + mark.length() : text.length())
                .trim();
    }
    /** The pieces that each begin with {@code =} or {@code ~}, and any text before the first of them. */
    List<Excerpt> answers() {
        List<Excerpt> pieces = new ArrayList<>();
        int start = 0;
        int startLine = line;
        for (int at = 1; at <= marks.length(); at++) {
            if (at == marks.length() || marks.charAt(at) == '=' || marks.charAt(at) == '~') {
                String piece = text.substring(start, at);
                // Moodle reads ~= as =.
                if (!piece.strip().equals("~") || !marks.startsWith("=", at) || piece.contains("\n")) {
                    pieces.add(new Excerpt(piece, marks.substring(start, at), startLine));
                }
                startLine += newlines(piece);
                start = at;
            }
        }
        return pieces.stream().filter(piece -> !piece.isEmpty()).toList();
    }

    /** The same text, in whose formulas nothing is one of GIFT's marks. */
    Excerpt withFormulasAsText() {
        char[] blotted = marks.toCharArray();
        Formulas.FORMULA
                .matcher(text)
                .results()
                .forEach(formula -> Arrays.fill(blotted, formula.start(), formula.end(), '_'));
        return new Excerpt(text, new String(blotted), line);
    }

    /** The text that was meant. */
    String unescaped() {
        String joined = text.replace(COMMENT + "\n", "").replace(COMMENT, "");
        if (!joined.contains("\\")) {
            return joined;
        }
        if (TEX_COMMAND.matcher(joined).find()) {
            joined = Formulas.FORMULA
                    .matcher(joined)
                    .replaceAll(formula -> Matcher.quoteReplacement(
                            TEX_COMMAND.matcher(formula.group()).replaceAll("$0$0")));
        }
        return TO_UNESCAPE
                .matcher(joined)
                .replaceAll(escape -> escape.group().equals("\\n")
                        ? "\n"
                        : Matcher.quoteReplacement(escape.group().substring(1)));
    }
    /** The text that was meant, on one line. */
    String words() {
        return SPACES.matcher(unescaped()).replaceAll(" ").strip();
    }

    BadLineException problem(String message) {
        return new BadLineException(line, message);
    }
    /** Gives this line to any complaint that has none. */
    <T> T checked(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException cause) {
            throw cause instanceof BadLineException ? cause : problem(cause.reason());
        }
    }

    private static int newlines(String text) {
        return text.length() - text.replace("\n", "").length();
    }
}
