package hangtime.course.markdown;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What follows a fence's opening backticks.
 *
 * @param language in small letters; for a directive such as <code>{note}</code>, its name
 * @param unread the settings that only another tool can follow
 */
public record FenceInfo(String language, String title, String unread, boolean isDirective) {
    private static final Set<String> DRAWN = Set.of("mermaid", "tikz", "plantuml", "graphviz", "dot", "desmos-graph");

    public static FenceInfo of(String info) {
        int end = info.indexOf('}');
        if (info.startsWith("{") && end > 1 && info.substring(1, end).matches("[\\w:-]++")) {
            return new FenceInfo(info.substring(1, end), info.substring(end + 1).strip(), "", true);
        }
        if (info.startsWith("{")) {
            return new FenceInfo("", "", info, false);
        }
        String[] parts = info.split("\\h+", 2);
        String language = parts[0].toLowerCase(Locale.ROOT);
        if (parts.length == 1 || !parts[1].matches(".*[={].*")) {
            return new FenceInfo(language, parts.length == 1 ? "" : parts[1], "", false);
        }
        Matcher title = Pattern.compile("\\b(?:title|filename|caption)=(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s}]++))")
                .matcher(parts[1]);
        return title.find()
                ? new FenceInfo(
                        language,
                        title.group().replaceFirst("^\\w++=[\"']?(.*?)[\"']?$", "$1"),
                        title.replaceFirst("").strip(),
                        false)
                : new FenceInfo(language, "", parts[1], false);
    }

    public Optional<String> warning() {
        if (DRAWN.contains(language) || language.startsWith("ad-")) {
            return Optional.of("A \"%s\" block needs another tool, so its source is shown.".formatted(language));
        }
        return unread.isEmpty()
                ? Optional.empty()
                : Optional.of("This fence's settings are not read or shown: %s".formatted(unread));
    }
}
