package hangtime.course.markdown;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts each display formula and each comment on one line, and empties the comments. Markdown finds its blocks line by
 * line, so it would otherwise take a formula's minus for a bullet, or show the second paragraph of a comment.
 */
final class Joiner {
    /** Stands for a line break, so that lines can still be counted. Unicode keeps this character out of all text. */
    static final char JOIN = '\ufdef';

    private static final int LONGEST_FORMULA = 8000;
    private static final Pattern OPENER = Pattern.compile("(?<formula>\\$\\$++|\\\\\\[|" + Maths.BEGIN + ")|\\\\."
            + "|(?<comment><!--|(?<!\\d)%%|\\{%-? *+comment *+-?%}|\\{::comment}|\\{/\\*)");

    private final String text;
    private final BiConsumer<Integer, String> warnings;
    private final StringBuilder joined = new StringBuilder();
    /** Where each mark was last found, so that a thousand unclosed ones do not each search to the end. */
    private final Map<String, Integer> found = new HashMap<>();

    private int copied;

    private Joiner(String text, BiConsumer<Integer, String> warnings) {
        this.text = text;
        this.warnings = warnings;
    }

    /**
     * Returns the text with its formulas and comments joined.
     *
     * @param literal the start and end of each stretch, such as code, in which nothing opens
     * @param warnings takes a place in the text and what is wrong there
     */
    static String join(String text, NavigableMap<Integer, Integer> literal, BiConsumer<Integer, String> warnings) {
        Joiner joiner = new Joiner(text, warnings);
        Matcher opener = OPENER.matcher(text);
        int closed = 0;
        for (int at = 0; opener.find(at); ) {
            Map.Entry<Integer, Integer> stretch = literal.floorEntry(opener.start());
            if (stretch != null && stretch.getKey() >= closed && stretch.getValue() > opener.start()) {
                at = stretch.getValue();
            } else if (opener.group("formula") != null) {
                at = closed = joiner.formula(opener.group(), opener.start(), opener.end());
            } else if (opener.group("comment") != null) {
                at = closed = joiner.comment(opener.group(), opener.start(), opener.end());
            } else {
                at = opener.end();
            }
        }
        return joiner.joined.append(text, joiner.copied, text.length()).toString();
    }

    static String unjoined(String text) {
        return text.replace(JOIN, '\n');
    }

    /** Returns where to read on. A formula that is left as it is shows as text, and {@link Leftovers} warns of it. */
    private int formula(String opener, int start, int inside) {
        String closer = Maths.closerOf(opener);
        int end = next(closer, inside);
        if (opener.startsWith("$$$") || end == text.length() || end - inside > LONGEST_FORMULA) {
            return inside;
        }
        if (next(opener, inside) < end) {
            return inside;
        }
        if (next("\n", inside) < end) {
            String tex = unquoted(text.substring(inside, end), start);
            if (swallowsText(tex) || (opener.equals("\\[") && !TexOrProse.mayBeTex(tex) && !tex.startsWith("\n"))) {
                return inside;
            }
            replace(inside, end, tex.replace('\n', JOIN));
        }
        return end + closer.length();
    }

    /** Whether the closing mark is too far on to be this formula's own. */
    private static boolean swallowsText(String tex) {
        boolean hasGap = tex.lines().skip(1).anyMatch(String::isEmpty) || tex.matches("(?s).*\\n\\h++\\n.*");
        return tex.isBlank()
                || tex.lines()
                        .skip(1)
                        .anyMatch(line -> line.matches("\\h*+(?:#{1,6}\\h|```|~~~|\\|[^|]*+\\|.*\\|\\h*$).*"))
                || (hasGap && TexOrProse.holdsProse(tex));
    }

    /** Takes off the marks of the quotation in which a formula opened. */
    private String unquoted(String tex, int start) {
        int depth = 0;
        for (int i = text.lastIndexOf('\n', start) + 1; " \t>".indexOf(text.charAt(i)) >= 0; i++) {
            depth += text.charAt(i) == '>' ? 1 : 0;
        }
        return depth == 0 ? tex : tex.replaceAll("\\n(?:\\h*+>){1," + depth + "}+", "\n");
    }

    private int comment(String opener, int start, int inside) {
        String closer = switch (opener) {
            case "<!--" -> "-->";
            case "%%" -> "%%";
            case "{/*" -> "*/}";
            case "{::comment}" -> "{:/";
            default -> "endcomment";
        };
        // HTML lets <!--> close itself.
        int end = next(closer, opener.equals("<!--") ? start + 2 : inside);
        if (end < text.length() && (closer.equals("{:/") || closer.equals("endcomment"))) {
            end = next("}", end);
            closer = "}";
        }
        if (end == text.length()) {
            return inside;
        }
        if (opener.equals("%%")) {
            warnings.accept(
                    start, "The text between %% marks is hidden, as in Obsidian. Write <!-- … --> if it should be.");
        } else if (next(opener, inside) < end) {
            warnings.accept(
                    start, "This comment is not closed before the next one, so it hides all that is between them.");
        }
        int after = end + closer.length();
        int breaks = (int)
                text.substring(start, after).chars().filter(c -> c == '\n').count();
        replace(start, after, "<!-- " + String.valueOf(JOIN).repeat(breaks) + "-->");
        return after;
    }

    /** The place of a mark, or the end of the text. */
    private int next(String mark, int from) {
        int at = found.getOrDefault(mark, -1);
        if (at < from) {
            at = text.indexOf(mark, from);
            at = at < 0 ? text.length() : at;
            found.put(mark, at);
        }
        return at;
    }

    private void replace(int start, int end, String replacement) {
        joined.append(text, copied, start).append(replacement);
        copied = end;
    }
}
