package hangtime.course;

import hangtime.course.files.Problem;
import hangtime.course.quiz.Quiz;
import hangtime.course.sim.SimCard;
import hangtime.draw.Lettering;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One piece of a lesson. */
public sealed interface Block {
    /** The blocks inside this one. */
    default List<Block> children() {
        return List.of();
    }

    /** A block that a student does something with. Saved work hangs on its id. */
    sealed interface Task extends Block {
        String id();
    }

    /** A heading, and the name by which a link reaches it. */
    record Heading(int level, List<Span> spans) implements Block {
        public String anchor() {
            return Span.textOf(spans)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
        }
    }

    record Paragraph(List<Span> spans) implements Block {}

    /** A list. It has bullets if it has no first number. */
    record Items(@Nullable Integer firstNumber, List<List<Block>> items) implements Block {
        @Override
        public List<Block> children() {
            return items.stream().flatMap(List::stream).toList();
        }
    }

    /** A table, whose first row is its header. */
    record Table(List<List<Cell>> rows) implements Block {}

    record Cell(List<Span> spans, Lettering.Align align) {}

    /** Code to read. If it is an excerpt, {@code whole} is the program that {@code file} holds. */
    record Code(String language, String text, String file, String whole) implements Block {
        static Code of(String language, String text) {
            return new Code(language, text.stripTrailing(), "", "");
        }
    }

    record Formula(String tex) implements Block {}

    record Figure(String file, String description) implements Block {}

    record Callout(Tone tone, List<Block> children) implements Block {}

    /** The kinds of call-out. A plain quotation is one too. */
    enum Tone {
        QUOTE,
        NOTE,
        TIP,
        IMPORTANT,
        WARNING,
        CAUTION
    }

    record Fold(List<Span> summary, List<Block> children) implements Block {}

    record Divider() implements Block {}

    record Sim(SimCard<?> card) implements Block {}

    record QuizTask(Quiz quiz) implements Task {
        @Override
        public String id() {
            return quiz.id();
        }
    }

    record JournalPrompt(String id, String ask) implements Task {}

    /** Stands where a block could not be read, and keeps its source. */
    record Broken(Problem problem, String source) implements Block {}
}
