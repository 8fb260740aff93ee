package hangtime.course;

import hangtime.course.files.Yaml;
import hangtime.text.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The settings at the head of a lesson, and the Markdown after them.
 *
 * @param id empty if not given, and likewise {@code title}
 * @param warning why a head that looks like front matter is shown as text or not read, or empty
 */
record FrontMatter(String id, String title, String body, int bodyLine, String warning) {
    private static final Pattern YAML = Pattern.compile(
            "\\A\\s*+^---\\h*\\n(?=\\s*+(?:#|[\\w-]+\\h*:))(.*?)^(?:---|\\.\\.\\.)\\h*$",
            Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern TOML =
            Pattern.compile("\\A\\+\\+\\+\\h*\\n(.*?)^\\+\\+\\+\\h*$", Pattern.DOTALL | Pattern.MULTILINE);

    private static final Pattern DASHED = Pattern.compile("\\s*+-?[–—][-–—]?\\s++(?i:id|title):");

    private static final Pattern CAPITALISED = Pattern.compile("(?m)^(Id|ID|Title|TITLE)\\h*:");

    static FrontMatter of(String text) {
        Matcher toml = TOML.matcher(text);
        if (toml.lookingAt()) {
            return asText(text, toml, "TOML front matter is shown as text. Hangtime reads YAML, between lines of ---.");
        }
        Matcher yaml = YAML.matcher(text);
        if (!yaml.lookingAt()) {
            return new FrontMatter(
                    "",
                    "",
                    text,
                    1,
                    DASHED.matcher(text).lookingAt()
                            ? "The front matter is shown as text. Its lines of --- have been turned into dashes."
                            : "");
        }
        try {
            return Yaml.read(
                    "front matter",
                    yaml.group(1),
                    lineAt(text, yaml.start(1)),
                    head -> new FrontMatter(
                            head.textOrEmpty("id"),
                            head.textOrEmpty("title"),
                            text.substring(yaml.end()),
                            lineAt(text, yaml.end()),
                            CAPITALISED.matcher(yaml.group(1)).find()
                                    ? "The front matter's id and title are read only when written in small letters."
                                    : ""));
        } catch (BadInputException broken) {
            return asText(text, yaml, "The front matter is shown as text. " + broken.reason());
        }
    }

    /** Turns the head into a block of code that takes up the same lines. */
    private static FrontMatter asText(String text, Matcher head, String warning) {
        return new FrontMatter(
                Yaml.salvageId(head.group(1)).orElse(""),
                "",
                "~~~~~\n" + head.group(1) + "~~~~~" + text.substring(head.end()),
                lineAt(text, head.start(1)) - 1,
                warning);
    }

    private static int lineAt(String text, int index) {
        return 1 + (int) text.chars().limit(index).filter(c -> c == '\n').count();
    }
}
