package hangtime.course;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A screenful of a lesson.
 *
 * @param firstBlock the position in the lesson of the first top-level block that it shows
 * @param words what is read, with any folds and journal prompts
 * @param subject the simulator or the task that the words lead up to
 * @param about an earlier simulator or task, whose scene the words speak of
 */
public record Slide(String title, int firstBlock, List<Block> words, Optional<Block> subject, Optional<Block> about) {
    /** A lesson always has a slide. */
    public static List<Slide> of(Lesson lesson) {
        return new SlideBreaker(lesson).slides();
    }

    /** Such as "Question" or "Simulator". It is empty for a slide of words alone. */
    public String kind() {
        return subject.map(block -> block instanceof Block.TaskBlock held
                        ? Names.asWords(held.task().kind().noun())
                        : "Simulator")
                .orElse(about.isPresent() ? "Explanation" : "");
    }

    /** Its first words that are not its title. An explanation gives only its scene's name, and so no answer. */
    public String gist(Course course, Lesson lesson) {
        ShownWords shown = new ShownWords(course, lesson);
        Stream<String> openings = about.flatMap(Block::simulator)
                .map(card -> Stream.of(card.title()))
                .orElseGet(() -> opening(course, lesson).stream()
                        .map(block -> block.texts()
                                .findFirst()
                                .map(shown::ofSpans)
                                .orElseGet(() -> shown.of(List.of(block)))));
        return openings.filter(text -> !text.isBlank() && !text.equals(title))
                .findFirst()
                .orElse("");
    }

    private List<Block> opening(Course course, Lesson lesson) {
        Block block = subject.orElse(null);
        if (block instanceof Block.Sim sim) {
            Block name = new Block.Paragraph(List.of(Span.plain(sim.card().title())));
            return Stream.concat(
                            Stream.of(name), course.prose(lesson, sim.card().caption()).stream())
                    .toList();
        }
        return block == null ? words : course.prose(lesson, block.words());
    }

    /** The buttons of a card that some text names in bold, in the order that it names them. */
    public static List<Shortcut> buttonsNamed(List<Block> text, SimCard<?> card) {
        return text.stream()
                .flatMap(Block::texts)
                .flatMap(List::stream)
                .filter(span -> span.is(Span.Style.BOLD))
                .flatMap(span ->
                        card.buttons().stream().filter(button -> button.label().equals(span.text())))
                .distinct()
                .toList();
    }
}
