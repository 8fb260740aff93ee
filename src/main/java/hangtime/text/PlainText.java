package hangtime.text;

import java.util.regex.Pattern;

/** Writes any text as Markdown that shows just that text. */
public final class PlainText {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<$|~]|&(?=#?\\w)|(?<=\\s)#");
    /** The place before a mark that would start a heading, a list, a quotation or a fence. */
    private static final Pattern OPENING =
            Pattern.compile("(?m)^ *+(?:\\d{1,9}(?=[.)](?:\\s|$))|(?=[#>=]|[-+](?![\\w.])))");

    private PlainText() {}
    /** Runs of spaces and line breaks become one space. */
    public static String asMarkdown(String text) {
        return lineAsMarkdown(text.replaceAll("[\\s\\p{Cc}\\u2028\\u2029]+", " "));
    }

    /** One line, whose spaces stay as they are. */
    public static String lineAsMarkdown(String line) {
        return OPENING.matcher(MARKUP.matcher(line).replaceAll("\\\\$0")).replaceAll("$0\\\\");
    }
}
