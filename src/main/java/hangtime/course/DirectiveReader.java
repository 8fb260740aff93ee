package hangtime.course;

import hangtime.course.markdown.Directive;
import hangtime.course.markdown.Directive.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Turns other tools' notes, solutions and figures into Hangtime's own blocks. */
record DirectiveReader(BlockReader reader, Reading reading) {
    /** The options that are read, and those that only place or label a block. */
    private static final Set<String> HARMLESS = Set.of(
            "alt",
            "caption",
            "name",
            "label",
            "width",
            "height",
            "scale",
            "align",
            "figwidth",
            "linenos",
            "open",
            "icon",
            "color",
            "nowrap",
            "sync");

    /** The names that say where a box stands, and not what is in it. */
    private static final Set<String> MERE_BOXES =
            Set.of("admonition", "callout", "card", "margin", "column-margin", "sidebar", "aside");

    List<Block> read(Directive directive, int line) {
        directive.options().forEach((key, value) -> {
            boolean knownClass = key.equals("class")
                    && Stream.of(value.split("[ ,]+", -1)).allMatch(name -> Kind.named(name) != Kind.UNKNOWN);
            if (!knownClass && !HARMLESS.contains(key)) {
                reading.warn(
                        line, "The option \"%s: %s\" is not read, and students see this block.".formatted(key, value));
            }
        });
        List<Block> blocks = new ArrayList<>(titled(words(directive.option("caption"), line)));
        switch (directive.kind()) {
            case MATH -> blocks.add(reader.formula(directive.title() + "\n" + directive.body(), line));
            case CODE -> {
                boolean namesLanguage = directive.name().contains("code");
                blocks.addAll(namesLanguage ? List.of() : titled(words(directive.title(), line)));
                String code = directive.body().replaceFirst("^\\n++", "");
                blocks.add(Block.Code.of(namesLanguage ? directive.title() : directive.name(), code));
                if (code.matches("(?s).*#\\| *+(?:echo|include): *+false.*")) {
                    reading.warn(line, "This code is not run, and students see it although its options would hide it.");
                }
            }
            case FIGURE -> {
                reading.refer(new Span(directive.option("alt"), Set.of(Span.Style.IMAGE), directive.title()), line);
                blocks.add(new Block.Figure(directive.title(), directive.option("alt")));
                blocks.addAll(reader.readProse(directive.body(), line + 1));
            }
            default ->
                blocks.add(box(
                        directive.name(),
                        words(titleOf(directive), line),
                        directive.folded(),
                        reader.readProse(directive.body(), line + 1),
                        line));
        }
        return blocks;
    }

    /** A call-out, or a fold for what the student is not meant to see at once. */
    Block box(String name, List<Span> title, boolean folded, List<Block> body, int line) {
        Kind kind = Kind.named(name);
        if (kind == Kind.UNKNOWN) {
            reading.warn(
                    line,
                    "\"%s\" is not a kind of block that Hangtime knows. Students see all that is inside it."
                            .formatted(name));
        }
        Block.Tone tone = Stream.of(Block.Tone.values())
                .filter(any -> any.name().equals(kind.name()))
                .findFirst()
                .orElse(Block.Tone.QUOTE);
        List<Span> named = List.of(Span.plain(name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1)));
        if (folded || kind == Kind.FOLD) {
            return new Block.Fold(title.isEmpty() ? named : title, body);
        }
        boolean nameSaysMore = kind != Kind.QUOTE && !name.equalsIgnoreCase(tone.name()) && !MERE_BOXES.contains(name);
        List<Block> blocks = new ArrayList<>(titled(title.isEmpty() && nameSaysMore ? named : title));
        blocks.addAll(body);
        return new Block.Callout(tone, blocks);
    }

    /** A title as a line of bold text, or nothing if there is none. */
    static List<Block> titled(List<Span> title) {
        return title.isEmpty()
                ? List.of()
                : List.of(new Block.Paragraph(
                        title.stream().map(span -> span.with(Span.Style.BOLD)).toList()));
    }

    /** What follows MyST's {@code solution} is often only its exercise's label. */
    private static String titleOf(Directive directive) {
        boolean isLabel =
                directive.name().equals("solution") && directive.title().matches("[a-z][\\w:-]*");
        return isLabel ? "Solution: %s".formatted(directive.title()) : directive.title();
    }

    private List<Span> words(String markdown, int line) {
        return markdown.isEmpty() ? List.of() : reader.readLine(markdown, line);
    }
}
