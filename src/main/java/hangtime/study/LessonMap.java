package hangtime.study;

import hangtime.course.Block;
import hangtime.course.Lesson;
import hangtime.course.task.Task;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A lesson's sections and their tasks. It holds only headings and kinds of task, so it gives no answer away. Places
 * count from the title, as on the page. Making one reads the whole lesson, which is slow.
 *
 * @param minutes what {@link TimeEstimate} gives for the whole lesson
 */
public record LessonMap(String id, List<Section> sections, double minutes) {
    /** What lies from one main heading to the next. */
    public record Section(String title, int place, List<Item> items) {}

    /** A task, with a name such as "Question 2" by which homework and feedback know it too. */
    public record Item(Task task, String name, int place) {}

    public static LessonMap of(Lesson lesson) {
        int mainLevel = Math.max(
                2,
                lesson.all(Block.Heading.class).stream()
                        .mapToInt(Block.Heading::level)
                        .min()
                        .orElse(2));
        List<Section> sections = new ArrayList<>();
        int start = 0;
        for (int place = 1; place <= lesson.size() + 1; place++) {
            if (place > lesson.size()
                    || (lesson.block(place - 1) instanceof Block.Heading heading && heading.level() <= mainLevel)) {
                String title = start == 0 ? "Opening" : lesson.block(start - 1).words();
                List<Item> items = itemsIn(lesson, Math.max(1, start), place);
                if (start > 0 || !items.isEmpty()) {
                    sections.add(new Section(title, start, items));
                }
                start = place;
            }
        }
        return new LessonMap(lesson.id(), List.copyOf(sections), TimeEstimate.minutesFor(lesson));
    }

    public Stream<Item> items() {
        return sections.stream().flatMap(section -> section.items().stream());
    }

    /** The section being read. A block that is more than half off the top of the screen has been left behind. */
    public Optional<Section> sectionAt(double place) {
        return sections.stream()
                .filter(section -> section.place() <= Math.round(place))
                .reduce((earlier, later) -> later);
    }

    private static List<Item> itemsIn(Lesson lesson, int from, int to) {
        return IntStream.range(from, to)
                .boxed()
                .flatMap(place -> tasksIn(lesson.block(place - 1)).map(task -> {
                    String name = Names.asWords(lesson.nameOf(task));
                    return new Item(task, task.optional() ? "%s (optional)".formatted(name) : name, place);
                }))
                .toList();
    }

    private static Stream<Task> tasksIn(Block block) {
        return block instanceof Block.TaskBlock held
                ? Stream.of(held.task())
                : block.children().stream().flatMap(LessonMap::tasksIn);
    }
}
