package hangtime.course.markdown;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the notation of other tools in what has been read as plain words. An escaped mark is meant, and passes. */
public final class Leftovers {
    private record Notation(Pattern pattern, String warning) {
        Notation(String pattern, String warning) {
            this(Pattern.compile(pattern), warning);
        }

        Optional<String> in(String words) {
            Matcher found = pattern.matcher(words);
            return found.find()
                    ? Optional.of(warning.formatted(found.group().strip().replaceAll("[\ufffc\ufffd]", "…")))
                    : Optional.empty();
        }
    }

    /** An escaped mark, other than those that may have been meant to open or close a formula. */
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\(?:[\\p{Punct}&&[^()\\[\\]\\\\]]|\\\\(?![(\\[])|\\[(?=\\\\\\[|[\\^@!]))");

    /** The first that fits a line is reported. */
    private static final List<Notation> NOTATIONS = List.of(
            new Notation("(?<!\\d)%%|<!--", "This %s opens a comment that is never closed, so students see its text."),
            new Notation("\\\\\\\\[(\\[]", "%s does not open a formula. Write it with one backslash, or use dollars."),
            new Notation(
                    "(?<!\\$)\\$\\$(?!\\$)|^\\\\[\\[\\]]$|\\\\\\((?!.*?\\\\[()])|\\\\(?:begin|end)\\{[\\w*]{1,20}}",
                    "This %s does not open or close a formula that can be read, so it is shown as text. "
                            + "Check that it has its partner, with no heading or prose between them."),
            new Notation(
                    "(?<![\\d$]|\\d )\\$(?![$\\d]| \\d++(?:[.,]\\d++)?+(?: \\p{L}|[.,]|$))[^$]{1,200}+\\$(?!\\$)",
                    "%s is shown as text. A formula must hug its dollars, and have no digit straight after it."),
            new Notation(
                    "\\\\\\[[^\\[\\]=^]{0,200}+[=^][^\\[\\]]{0,200}\\\\]",
                    "%s is shown as text in square brackets. If it is a formula, put it between $$ and $$."),
            new Notation(
                    "(?<![\\w:.])\\\\[a-zA-Z]{2,30}",
                    "%s is shown as text, because TeX is read only in a formula. Put a formula between dollars."),
            new Notation(
                    "\\{%.{0,60}?(?:%}|$)|\\{\\{.{0,60}?(?:}}|$)",
                    "%s belongs to a site's templates, which are not run. Students see it, and any text that it would hide."),
            new Notation(
                    "^(?::{3,}+|!!!|\\?\\?\\?\\+?|///) ?+[\\w{].{0,60}|^\\[![\\w-]{1,30}]",
                    "%s is not a kind of block that Hangtime knows. Students see it, and all that is inside it."),
            new Notation(
                    "\\{ ?+(?::|#[\\w-]|\\.[a-zA-Z]|(?:width|height|style|class)=)[^{}]{0,200}+}",
                    "The attributes %s are not read. Students see them, and any text that they would hide."),
            new Notation(
                    "(?<!\\\\)\\[\\^[^\\]\\s]{1,60}]",
                    "The footnote %s has no text here, so its mark is shown as typed."),
            new Notation(
                    "(?<![\\w\\]\\\\])\\[[^\\[\\]]{1,200}+]\\[\\p{L}[^\\[\\]]{1,60}+]",
                    "The link %s has no address here, so it is shown as typed."),
            new Notation(
                    "(?<!\\\\)!?\\[[^\\[\\]]{0,200}+(?<!\\\\)]\\([^()]{0,200}\\.\\w{2,4}\\b[^()]{0,200}+\\)",
                    "%s is shown as typed. An address that has spaces in it must stand between < and >."),
            new Notation(
                    "\\{[a-z][\\w:-]{1,20}}(?=\ufffc)|^\\([\\w:-]{1,60}\\)=$|^\\+\\+\\+|\\[@[\\w:-]{1,60}|(?<!\\w)@(?:fig|eq|sec|tbl)-[\\w-]{1,60}"
                            + "|\\^\\[\\p{L}{1,30}+ |(?<![\\w=])==[^=\\s][^=]{0,200}+(?<! )==|\\[TOC]|!?\\[\\[\\p{L}{1,30}|^--8<--|^import .{1,60} from ['\"]",
                    "%s is another tool's notation, and is shown as typed."));

    /** A comment in MyST and in TeX, unless it begins a phrase such as "% error". */
    private static final Notation PERCENT_COMMENT = new Notation(
            "^%(?! ?+(?i:error|difference|uncertainty|change|of)\\b)[ \\p{L}].{0,60}",
            "Students see \"%s\". To hide a comment, write <!-- … -->.");

    private Leftovers() {}

    /** Looks at a line's words as they were typed, with U+FFFC in place of each formula and piece of code. */
    public static Optional<String> inWords(String line) {
        String words = ESCAPE.matcher(line).replaceAll("\ufffd").strip();
        return NOTATIONS.stream()
                .flatMap(notation -> notation.in(words).stream())
                .findFirst();
    }

    /** Looks at how a line of a lesson's own paragraph begins. A heading, a cell or a question is never a comment. */
    public static Optional<String> atLineStart(String words) {
        return PERCENT_COMMENT.in(words);
    }

    /** Quotes the start of some HTML, which may only look like a tag, as in {@code x<y when a>b}. */
    public static String ofHtml(String html) {
        String first = html.strip().lines().findFirst().orElse("");
        return "Raw HTML is shown as text: \"%s\". If its < means less than, write \\< or put a space after it."
                .formatted(first.replaceFirst("^(.{60}).++", "$1…"));
    }

    public static Optional<String> inFormula(String tex) {
        return TexOrProse.holdsProse(tex)
                ? Optional.of("This formula has words in it, which will run together. "
                        + "Close the formula before them, or put them in \\text{…}.")
                : Optional.empty();
    }
}
