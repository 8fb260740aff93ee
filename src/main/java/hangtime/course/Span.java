package hangtime.course;

import static java.util.stream.Collectors.joining;

import hangtime.text.Direction;
import java.util.EnumSet;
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
        STRUCK,
        SUBSCRIPT,
        SUPERSCRIPT,
        LINK,
        FORMULA,
        DISPLAY_FORMULA,
        IMAGE,
        CHECKBOX
    }

    public static Span plain(String text) {
        return new Span(text, Set.of(), "");
    }

    public static String textOf(List<Span> spans) {
        return spans.stream().map(Span::text).collect(joining());
    }

    /** The words that say which way a text runs: all but its code and formulas. */
    static String proseOf(List<Span> spans) {
        return spans.stream()
                .map(span -> span.isLeftToRight() ? " " : span.text())
                .collect(joining());
    }

    public static Direction directionOf(List<Span> spans) {
        return Direction.of(proseOf(spans));
    }

    /** Whether it runs from left to right in any language. */
    private boolean isLeftToRight() {
        return is(Style.CODE) || is(Style.KEY) || is(Style.FORMULA) || is(Style.DISPLAY_FORMULA);
    }

    Span with(Style style) {
        Set<Style> all = EnumSet.of(style);
        all.addAll(styles);
        return new Span(text, all, target);
    }

    public boolean is(Style style) {
        return styles.contains(style);
    }
}
