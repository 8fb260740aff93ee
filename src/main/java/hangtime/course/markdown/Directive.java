package hangtime.course.markdown;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A named block from another tool, such as a note, a figure or a solution, however that tool writes it.
 *
 * @param title what follows the name, which for a figure is its file
 * @param body what is inside, with a blank line in place of each line of options
 */
public record Directive(String name, String title, boolean folded, Map<String, String> options, String body) {
    /** What a directive is shown as, with the names that the tools give it. */
    public enum Kind {
        NOTE("note admonition info information abstract summary tldr todo seealso example question help faq exercise "
                + "problem definition theorem lemma proof remark topic sidebar margin column-margin aside card "
                + "objectives questions keypoints challenge callout discussion"),
        TIP("tip hint success check done"),
        IMPORTANT("important attention"),
        WARNING("warning"),
        CAUTION("caution danger error failure fail missing bug"),
        QUOTE("quote cite epigraph pull-quote tab-set tab-item"),
        FOLD("dropdown toggle details spoiler solution answer"),
        FIGURE("figure image"),
        MATH("math"),
        CODE("code code-block code-cell sourcecode python r julia"),
        UNKNOWN("");

        private final String names;

        Kind(String names) {
            this.names = names;
        }

        public static Kind named(String name) {
            String plain = name.toLowerCase(Locale.ROOT).replaceFirst("^prf:", "");
            return Arrays.stream(values())
                    .filter(kind -> List.of(kind.names.split(" ", -1)).contains(plain))
                    .findFirst()
                    .orElse(UNKNOWN);
        }
    }

    private static final Pattern OPTIONS =
            Pattern.compile("---\\n(?:[\\w-]++:.*+\\n)++---\\n|(?:\\h*+:[\\w-]++:(?:\\h.*+)?\\n)++");
    private static final Pattern OPTION = Pattern.compile("(?m)^\\h*+:?([\\w-]++):(.*)");

    /** Takes MyST's options off the top of the body. */
    public static Directive of(String name, String title, boolean folded, String body) {
        Matcher head = OPTIONS.matcher(body);
        String written = head.lookingAt() ? head.group() : "";
        Map<String, String> options = new LinkedHashMap<>();
        OPTION.matcher(written)
                .results()
                .forEach(option -> options.put(option.group(1), option.group(2).strip()));
        return new Directive(
                name,
                title.strip(),
                folded || options.getOrDefault("class", "").matches(".*\\b(?:dropdown|toggle)\\b.*"),
                options,
                written.replaceAll(".+", "") + body.substring(written.length()));
    }

    static boolean isKnown(String name) {
        return Kind.named(name) != Kind.UNKNOWN;
    }

    public Kind kind() {
        return Kind.named(name);
    }

    public String option(String key) {
        return options.getOrDefault(key, "");
    }
}
