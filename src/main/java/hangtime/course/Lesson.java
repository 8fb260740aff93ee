package hangtime.course;

import static java.util.stream.Collectors.joining;

import hangtime.course.files.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A lesson that has been read.
 *
 * @param references the links, images and formulas in it, which only {@link Check} goes on to verify
 */
public record Lesson(
        String id, String title, String file, List<Block> blocks, List<Problem> problems, List<Reference> references) {

    /** A span that points at something or has to be typeset, and its line. */
    public record Reference(Span span, int line) {}

    /** Every block of one kind, however deeply it is nested, in reading order. */
    public <T extends Block> List<T> all(Class<T> kind) {
        return blocks.stream()
                .flatMap(Lesson::withDescendants)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** The position of the top-level block that is, or holds, the one with this anchor or id; -1 if there is none. */
    public int indexOf(String name) {
        return IntStream.range(0, blocks.size())
                .filter(i -> withDescendants(blocks.get(i)).anyMatch(block -> block.isNamed(name)))
                .findFirst()
                .orElse(-1);
    }

    /** The words of prose, leaving out code, tables and interactive blocks. */
    public int words() {
        return (int) Stream.of(
                        all(Block.Paragraph.class).stream().map(Block.Paragraph::spans),
                        all(Block.Heading.class).stream().map(Block.Heading::spans),
                        all(Block.Fold.class).stream().map(Block.Fold::summary))
                .flatMap(texts -> texts)
                .map(spans -> spans.stream()
                        .map(span -> span.is(Span.Style.FORMULA) ? "formula" : span.text())
                        .collect(joining()))
                .flatMap(text -> Arrays.stream(text.split("(?U)\\s+", -1)))
                .filter(word -> word.chars().anyMatch(Character::isLetterOrDigit))
                .count();
    }

    private static Stream<Block> withDescendants(Block block) {
        return Stream.concat(Stream.of(block), block.children().stream().flatMap(Lesson::withDescendants));
    }
}
