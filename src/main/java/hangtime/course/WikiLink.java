package hangtime.course;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Obsidian's {@code [[note#heading|words]]}, which embeds its target if it starts with {@code !}. */
record WikiLink(boolean embeds, String file, String heading, String alias) {
    static final Pattern PATTERN =
            Pattern.compile("(!?)\\[\\[(?=[^\\[\\]]*?\\p{L})([^\\[\\]|#]*+)#?+([^\\[\\]|]*+)\\|?+([^\\[\\]]*+)]]");

    static WikiLink of(MatchResult found) {
        return new WikiLink(
                !found.group(1).isEmpty(),
                found.group(2).strip(),
                found.group(3).strip(),
                found.group(4).strip());
    }

    boolean isImage() {
        return embeds && file.matches("(?i).*\\.(?:png|jpe?g|gif|bmp|svg|webp)");
    }

    String destination() {
        String path = file.isEmpty() || file.matches(".*\\.[a-zA-Z]\\w{1,7}") ? file : file + ".md";
        return heading.isEmpty() ? path : path + "#" + new Block.Heading(1, List.of(Span.plain(heading))).anchor();
    }

    /** A link's words, or an image's description. After an image, a number is its width. */
    String words() {
        if (isImage()) {
            return alias.replaceFirst("(?:^|\\|)\\d++(?:x\\d++)?$", "");
        }
        return !alias.isEmpty() ? alias : file.isEmpty() || heading.isEmpty() ? file + heading : file + " › " + heading;
    }
}
