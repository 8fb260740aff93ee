package hangtime.classroom.gift;

import hangtime.text.Names;
import java.util.Arrays;

/** How a piece of text is marked up. */
enum Format {
    MOODLE,
    HTML,
    PLAIN,
    MARKDOWN;

    private final String label = "[" + Names.of(this) + "]";

    /** The format that the text names at its start, or else this one. */
    Format of(Excerpt text) {
        return Arrays.stream(values())
                .filter(format -> text.text().startsWith(format.label))
                .findFirst()
                .orElse(this);
    }
    /** The text without the name of its format. */
    Excerpt body(Excerpt text) {
        return text.text().startsWith(label) ? text.from(label.length()).trim() : text;
    }
}
