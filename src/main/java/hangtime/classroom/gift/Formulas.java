package hangtime.classroom.gift;

import hangtime.io.picture.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Takes Moodle's formulas out of a text while its markup is read, and leaves a numbered token for each. */
final class Formulas {
    static final Pattern TOKEN = Pattern.compile("\ufdd0(\\d{1,9})\ufdd1");

    /** What Moodle's MathJax and TeX filters typeset. */
    private static final String MARKED =
            "\\$\\$.+?\\$\\$|\\\\\\((?:(?!\\\\\\().)+?\\\\\\)|\\\\\\[(?:(?!\\\\\\[).)+?\\\\]"
                    + "|\\[tex](?:(?!\\[tex]).)+?\\[/tex]"
                    + "|\\\\begin\\{(equation|align|gather|eqnarray)\\*?}.{1,4000}?\\\\end\\{\\1\\*?}";

    /** Single dollars round a TeX command, or set apart from a power or an index, as in {@code $ v_0 $}. */
    private static final String SURELY_TEX =
            "(?<!\\\\)\\$(?:(?=[^$]*?\\\\[a-zA-Z]{2})[^$]++|(?= [^$]*?[_^])[^$\\n]++(?<= ))\\$(?![\\d$])";

    /** Single dollars that hug a symbol or a sum. Those round prose or markup are prices, or names in code. */
    private static final String HUGGED = "(?<![\\\\\\w$])\\$(?=[\\p{L}\\d(\\[|+−\\\\-])(?=[^$]*?[\\p{L}\\d])"
            + "(?:(?=[^$]*?[_^=])|(?![^$]*? \\p{L}{2,}+[ ,.]))(?![^$]*?</?[a-z]++[^$<>]*+>)"
            + "[^$`\\n]++(?<![\\s(/\"-])\\$(?![\\w$])";

    static final Pattern FORMULA =
            Pattern.compile("(?s)(?=[$\\\\\\[])(?:" + MARKED + "|" + SURELY_TEX + "|" + HUGGED + ")");

    private static final Pattern DELIMITERS =
            Pattern.compile("^(?:\\$\\$?|\\\\[(\\[]|\\[tex])|(?:\\$\\$?|\\\\[)\\]]|\\[/tex])\\z");
    private static final Pattern SPACES = Pattern.compile("(?U)[\\s\\p{Cc}]+");
    private static final Pattern DOLLAR = Pattern.compile("(?<!\\\\)\\$");
    private static final Pattern TAG = Pattern.compile("</?(?:br|span|p|div)\\b[^<>]*>");
    private final List<String> sources = new ArrayList<>();

    private final Set<String> checked;

    /** {@code checked} gathers the formulas that can be typeset, since trying one is slow and a bank repeats many. */
    Formulas(Set<String> checked) {
        this.checked = checked;
    }

    /** Throws a {@link hangtime.text.BadInputException} if this formula cannot be typeset. */
    void check(String tex) {
        if (!checked.contains(tex)) {
            Typesetter.check(tex);
            checked.add(tex);
        }
    }

    String hide(String text, Format format) {
        return FORMULA.matcher(text).replaceAll(formula -> {
            // In Markdown these are more likely to be escaped brackets.
            if (format == Format.MARKDOWN && formula.group().startsWith("\\[")) {
                return "$0";
            }
            sources.add(Parser.unescapeEntities(TAG.matcher(formula.group()).replaceAll(" "), true));
            return "\ufdd0" + (sources.size() - 1) + "\ufdd1";
        });
    }
    /** Puts back what was written, for a place such as code, where there are no formulas. */
    String restore(String text) {
        return TOKEN.matcher(text)
                .replaceAll(token -> Matcher.quoteReplacement(source(token)))
                .replace(Parts.BLANK, "_____");
    }
    /** A token's TeX, in a form that can stand between dollars. */
    String tex(MatchResult token) {
        String bare = DELIMITERS.matcher(source(token)).replaceAll("");
        return DOLLAR.matcher(SPACES.matcher(bare).replaceAll(" "))
                .replaceAll("\\\\\\$")
                .replace("`", "'")
                .replace(Parts.BLANK, "\\underline{\\qquad}")
                .strip();
    }

    private String source(MatchResult token) {
        int index = Integer.parseInt(token.group(1));
        // HTML can spell out any character, those of a token included.
        return index < sources.size() ? sources.get(index) : "$$ $$";
    }
}
