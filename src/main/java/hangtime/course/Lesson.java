package hangtime.course;

import static java.util.stream.Collectors.joining;

import hangtime.course.files.Problem;
import hangtime.course.task.Prediction;
import hangtime.course.task.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lesson. Its interactive blocks are read when they are first wanted, so that its first screen need not wait. */
public final class Lesson {
    /** A span that points at something or has to be typeset, and its line. */
    public record Reference(Span span, int line) {}

    private final Course.Listing listing;
    private final Reading reading;
    private final List<Block> written;
    private final List<Integer> startLines;
    private final List<Block> read = new ArrayList<>();
    private @Nullable Set<String> anchors;
    private volatile @Nullable Map<String, String> taskNames;

    Lesson(Course.Listing listing, List<Block> written, List<Integer> startLines, Reading reading) {
        this.startLines = startLines;
        this.listing = listing;
        this.written = written;
        this.reading = reading;
    }

    public String id() {
        return listing.id();
    }

    public String title() {
        return listing.title();
    }

    public String file() {
        return listing.file();
    }

    public int size() {
        return written.size();
    }

    /** A top-level block. Those before it are read first, so that a repeated id is blamed on its second use. */
    public synchronized Block block(int index) {
        while (read.size() <= index) {
            Block next = written.get(read.size());
            read.add(next instanceof Block.Unread unread ? unread.reader().get() : next);
        }
        return read.get(index);
    }

    /** The line of its file on which each top-level block begins, or nothing if the file could not be read. */
    public List<Integer> startLines() {
        return startLines;
    }

    public List<Block> blocks() {
        return IntStream.range(0, size()).mapToObj(this::block).toList();
    }

    public List<Problem> problems() {
        return finishedReading().problems();
    }

    Set<String> includedFiles() {
        return finishedReading().includedFiles();
    }

    /** The links, images and formulas in it, which only {@link Check} goes on to verify. */
    public List<Reference> references() {
        return finishedReading().references();
    }

    private Reading finishedReading() {
        if (size() > 0) {
            block(size() - 1);
        }
        return reading;
    }

    /** Every block of one kind, however deeply it is nested, in reading order. */
    public <T extends Block> List<T> all(Class<T> kind) {
        return blocks().stream()
                .flatMap(Lesson::withDescendants)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Every task, in reading order. */
    public List<Task> tasks() {
        return all(Block.TaskBlock.class).stream().map(Block.TaskBlock::task).toList();
    }

    public <T extends Task> List<T> tasks(Class<T> kind) {
        return tasks().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public Optional<Task> task(String id) {
        return tasks().stream().filter(task -> task.id().equals(id)).findFirst();
    }

    /** Such as "question 2", or "exercise" if it has only one of those. */
    public String nameOf(Task task) {
        // Not synchronized: that would keep a page from its first block until the last had been read.
        Map<String, String> names = taskNames;
        if (names == null) {
            names = nameTasks();
            taskNames = names;
        }
        return names.getOrDefault(task.id(), task.kind().noun());
    }

    private Map<String, String> nameTasks() {
        Map<String, String> names = new HashMap<>();
        for (List<Task> alike :
                tasks().stream().collect(Collectors.groupingBy(Task::kind)).values()) {
            for (int i = 0; i < alike.size(); i++) {
                String noun = alike.get(i).kind().noun();
                names.put(alike.get(i).id(), alike.size() == 1 ? noun : "%s %d".formatted(noun, i + 1));
            }
        }
        return names;
    }

    /** The ids of its tasks, which takes no reading. */
    public Set<String> taskIds() {
        return taskSources().stream().flatMap(source -> source.id().stream()).collect(Collectors.toSet());
    }

    /** Every task as it is written, which takes no reading. */
    List<TaskSource> taskSources() {
        return reading.taskSources();
    }

    /** The names by which a link reaches its headings and its title. */
    synchronized Set<String> anchors() {
        if (anchors == null) {
            anchors = Stream.concat(
                            all(Block.Heading.class).stream(),
                            Stream.of(new Block.Heading(1, List.of(Span.plain(title())))))
                    .map(Block.Heading::anchor)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }
        return anchors;
    }

    /** The id of the prediction that a top-level block follows on from, before any heading or other interactive block. */
    public Optional<String> predictionExplainedBy(int index) {
        for (int i = index; i >= 0; i--) {
            Block block = block(i);
            if (block instanceof Block.Heading || block instanceof Block.TaskBlock || block instanceof Block.Sim) {
                return i < index
                                && block instanceof Block.TaskBlock held
                                && held.task() instanceof Prediction prediction
                        ? Optional.of(prediction.id())
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** The position of the top-level block that is, or holds, the one with this anchor or id; -1 if there is none. */
    public int indexOf(String name) {
        return IntStream.range(0, size())
                .filter(i -> withDescendants(block(i)).anyMatch(block -> block.isNamed(name)))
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
