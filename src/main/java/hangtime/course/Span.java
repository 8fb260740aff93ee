package hangtime.course;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;

/**
 * A run of text in one style.
 *
 * @param text the words, or the TeX of a formula, or the description of an image
 * @param target a link's destination or an image's file, or empty
 */
public record Span(String text, Set<Style> styles, String target) {
    /** What a span is, or how it is set. */
    public enum Style {
        BOLD,
        ITALIC,
        CODE,
        KEY,
        LINK,
        FORMULA,
        DISPLAY_FORMULA,
        IMAGE
    }

    public static Span plain(String text) {
        return new Span(text, Set.of(), "");
    }

    public static String textOf(List<Span> spans) {
        return spans.stream().map(Span::text).collect(joining());
    }

    public boolean is(Style style) {
        return styles.contains(style);
    }
}
