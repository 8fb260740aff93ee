package hangtime.course.files;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what editors, web pages and word processors do to a lesson. Every line keeps its number. */
public final class Typography {
    /** The marks that a word processor puts in place of a list's hyphen. The last is Word's own bullet. */
    static final String BULLETS = "[–—•◦▪·\\uF0B7]";

    private static final Pattern INDENT = Pattern.compile("(?m)^ *+[\\t\\u00a0][ \\t\\u00a0]*+");
    /** The space comes first, so that the costly look back is made only where there is one. */
    private static final Pattern NO_BREAK_SEPARATOR =
            Pattern.compile("(?m)\\u00a0(?<=(?:^ {0,200}-|[\\w\"'][:,])\\u00a0|^[a-z]{1,20}\\u00a0(?=:)|\\S\\u00a0$)");

    private static final Pattern NO_BREAK_AFTER_MARKER =
            Pattern.compile("(?m)\\u00a0(?<=^(?:#{1,6}|`{3,6}|[-*])\\u00a0)");

    private static final Pattern BULLET = Pattern.compile("(?m)^( *+)(?:" + BULLETS + "[ \\t]|-\\t)");
    private static final Pattern DOUBLE_QUOTED = quoted("“”„«»", "[^\\n\"“”„«»]");
    private static final Pattern SINGLE_QUOTED = quoted("‘’‚", "[^\\n'‘‚]");

    private Typography() {}

    /** Markdown in which a no-break space does not undo the heading, bullet or fence that it follows. */
    public static String respacedMarkdown(String text) {
        return NO_BREAK_AFTER_MARKER.matcher(text).replaceAll(" ");
    }

    /** Mends the spacing that YAML never allows, so it is safe on any text. */
    static String respaced(String text) {
        String indented = INDENT.matcher(text)
                .replaceAll(indent -> indent.group().replace("\t", "    ").replace('\u00a0', ' '));
        return NO_BREAK_SEPARATOR.matcher(indented).replaceAll(" ");
    }

    /** The text as it was typed, before its quotes were curled. An author may mean them, so try the text as it is first. */
    static String asTyped(String text) {
        String plain = text.replace('\u00a0', ' ')
                .replace('\u202f', ' ')
                .replace('\u2011', '-')
                .replaceAll("[\\u200b\\u00ad]", "");
        // A tab that lines up the keys of a list's item stands for the two columns of its hyphen.
        plain = INDENT.matcher(plain).replaceAll(indent -> indent.group().replace("\t", "  "));
        return straightened(straightened(hyphenated(plain), DOUBLE_QUOTED, "\""), SINGLE_QUOTED, "'");
    }

    /** Lists with hyphens in place of their dashes and bullets. */
    static String hyphenated(String text) {
        return BULLET.matcher(text).replaceAll("$1- ");
    }

    /** A pair of marks round a whole value. A comma ends a value only on a line that has a bracket before it. */
    private static Pattern quoted(String marks, String inside) {
        return Pattern.compile("(?m)[" + marks + "](?<=(?:[:,-] |[\\[{] ?).)(" + inside + "{0,2000}?)[" + marks
                + "](?= *+(?:$|[\\]}]|,(?<=[\\[{].{0,300})))");
    }

    private static String straightened(String text, Pattern quoted, String mark) {
        return quoted.matcher(text)
                .replaceAll(
                        value -> Matcher.quoteReplacement(mark + value.group(1).strip() + mark));
    }
}
