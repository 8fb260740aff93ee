package hangtime.course.files;

import hangtime.text.UnknownNameException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The lines of a piece of YAML that cannot be read, counted from 0.
 *
 * @param unknown the name that its reader did not know, if that was the trouble
 */
record Draft(List<DraftLine> lines, int firstLine, Optional<UnknownNameException> unknown) {
    static Draft of(String text, int firstLine, Optional<UnknownNameException> unknown) {
        return new Draft(
                Typography.hyphenated(Typography.respaced(text))
                        .lines()
                        .map(DraftLine::of)
                        .toList(),
                firstLine,
                unknown);
    }

    /** A line, or an empty one beyond either end. */
    DraftLine line(int at) {
        return at >= 0 && at < lines.size() ? lines.get(at) : DraftLine.of("");
    }

    List<String> texts() {
        return lines.stream().map(DraftLine::text).toList();
    }

    IntStream where(Predicate<DraftLine> test) {
        return IntStream.range(0, lines.size()).filter(at -> test.test(line(at)));
    }

    /** The nearest line above that is not empty, or -1. */
    int above(int at) {
        return lastBefore(at, line -> true);
    }

    /** The line that this one stands under, or -1. A list may stand level with its key. */
    int parent(int at) {
        DraftLine child = line(at);
        return lastBefore(
                at,
                line -> line.column() < child.indent()
                        || (child.isItem() && line.opensGroup() && line.column() == child.indent()));
    }

    private int lastBefore(int at, Predicate<DraftLine> test) {
        int found = at - 1;
        while (found >= 0 && (line(found).isEmpty() || !test.test(line(found)))) {
            found--;
        }
        return found;
    }

    /** Whether the line is part of a level, a program or a long text, where anything may be written. */
    boolean isVerbatim(int at) {
        int parent = parent(at);
        return parent >= 0
                && (line(parent).opensVerbatim()
                        ? line(at).indent() >= line(parent + 1).indent()
                        : isVerbatim(parent));
    }

    /** Where the run of lines after this one that pass a test ends. Blank lines count only in the middle. */
    int endOfRun(int at, Predicate<DraftLine> test) {
        int end = at + 1;
        for (int next = end; next < lines.size(); next++) {
            if (!line(next).text().isBlank()) {
                if (!test.test(line(next))) {
                    break;
                }
                end = next + 1;
            }
        }
        return end;
    }

    /** Where a line and all that stands under it end. */
    int endOfEntry(int at) {
        DraftLine head = line(at);
        return endOfRun(
                at,
                line -> line.indent() > head.indent()
                        || (line.isItem() && !head.isItem() && head.opensGroup() && line.indent() == head.indent()));
    }

    List<String> rewritten(int from, int to, Function<DraftLine, String> change) {
        return lines.subList(from, to).stream().map(change).toList();
    }

    /** The whole text, with some lines replaced. */
    List<String> with(int from, int to, List<String> others) {
        return new Mend(from, to - from, others).appliedTo(texts(), 0);
    }

    List<String> with(int at, String other) {
        return with(at, at + 1, List.of(other));
    }
}
