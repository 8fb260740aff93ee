package hangtime.classroom.gift;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Takes Moodle's formulas out of a text while its markup is read, and leaves a numbered token for each. */
final class Formulas {
    static final Pattern TOKEN = Pattern.compile("\ufdd0(\\d{1,9})\ufdd1");
    /** Single dollars are prices, unless a TeX command stands between them. */
    private static final Pattern FORMULA =
            Pattern.compile("(?s)\\$\\$.+?\\$\\$|\\\\\\((?:(?!\\\\\\().)+?\\\\\\)|\\\\\\[(?:(?!\\\\\\[).)+?\\\\]"
                    + "|(?<!\\\\)\\$(?=[^$]*?\\\\[a-zA-Z]{2})[^$]++\\$(?![\\d$])");

    private static final Pattern TAG = Pattern.compile("</?(?:br|span|p|div)\\b[^<>]*>");
    private final List<String> sources = new ArrayList<>();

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
        String source = source(token);
        int mark = source.startsWith("$") && !source.startsWith("$$") ? 1 : 2;
        return source.substring(mark, Math.max(mark, source.length() - mark))
                .replaceAll("(?U)[\\s\\p{Cc}]+", " ")
                .replaceAll("(?<!\\\\)\\$", "\\\\\\$")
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
