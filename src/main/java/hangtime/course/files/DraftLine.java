package hangtime.course.files;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line as its author sees it, whether or not it is valid YAML.
 *
 * @param lead the indent, and the hyphen if the line starts an item of a list
 * @param key empty if the line has none
 */
record DraftLine(String text, String lead, String key, String value) {
    private static final Pattern PARTS =
            Pattern.compile("( *+(?:- ++)?)(?:(\\p{L}[\\p{L}\\d _-]{0,40}?) *:(?:\\h++|$))?(.*)", Pattern.DOTALL);

    static DraftLine of(String text) {
        Matcher parts = PARTS.matcher(text);
        return parts.matches() && parts.group(2) != null
                ? new DraftLine(
                        text, parts.group(1), parts.group(2), parts.group(3).strip())
                : new DraftLine(text, parts.group(1), "", parts.group(3).strip());
    }

    /** Text in whichever quotes leave it just as it is. */
    static String quoted(String text) {
        return text.contains("\\") || text.contains("\"") ? "'" + text.replace("'", "''") + "'" : '"' + text + '"';
    }

    int indent() {
        return text.length() - text.stripLeading().length();
    }

    /** Where the key stands, or the value if there is no key. */
    int column() {
        return lead.length();
    }

    /** All that follows the lead. */
    String body() {
        return text.substring(column()).strip();
    }

    boolean isItem() {
        return !lead.isBlank();
    }

    /** Whether it starts with one word in small letters and a colon, as real keys do and sentences seldom do. */
    boolean hasKey() {
        return key.matches("[a-z][a-z\\d_-]*");
    }

    /** Whether it is neither a key, an item nor empty, and so could only carry on the line above. */
    boolean isLoose() {
        return !hasKey() && !isItem() && !isEmpty();
    }

    boolean isEmpty() {
        return text.isBlank() || text.stripLeading().startsWith("#");
    }

    /** Whether its value is on the lines below. */
    boolean opensGroup() {
        return !key.isEmpty() && value.isEmpty();
    }

    /** Whether the lines below are taken just as they are written. */
    boolean opensVerbatim() {
        return value.matches("[|>][+-]?");
    }

    String withValue(String other) {
        return key.isEmpty() ? lead + other : lead + key + ": " + other;
    }

    String shifted(int by) {
        return text.isBlank() ? text : " ".repeat(Math.max(0, indent() + by)) + text.stripLeading();
    }
}
