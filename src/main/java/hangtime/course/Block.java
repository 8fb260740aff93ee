package hangtime.course;

import static java.util.stream.Collectors.joining;

import hangtime.course.files.Problem;
import hangtime.course.quiz.Posed;
import hangtime.course.quiz.Quiz;
import hangtime.course.sim.SimCard;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Hunt;
import hangtime.course.task.Prediction;
import hangtime.draw.Lettering;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One piece of a lesson. */
public sealed interface Block {
    /** The blocks inside this one. */
    default List<Block> children() {
        return List.of();
    }

    /** The words of this block that a student reads straight off the page. */
    default String words() {
        return children().stream().map(Block::words).collect(joining(" "));
    }

    /** Whether it has a simulator of its own. */
    default boolean holdsSimulator() {
        return this instanceof Sim
                || this instanceof PredictTask
                || this instanceof ChallengeTask
                || this instanceof HuntTask
                || this instanceof ExerciseTask;
    }

    /** Its simulator as the lesson sets it out. An exercise has none until its code runs. */
    default Optional<SimCard<?>> simulator() {
        if (this instanceof Sim sim) {
            return Optional.of(sim.card());
        } else if (this instanceof PredictTask task) {
            return Optional.of(task.prediction().sim());
        } else if (this instanceof ChallengeTask task) {
            return Optional.of(task.challenge().pose(0).sim());
        }
        return this instanceof HuntTask task ? Optional.of(task.hunt().sim()) : Optional.empty();
    }

    /** Whether a link's anchor, or a block id, names this block. */
    default boolean isNamed(String name) {
        return false;
    }

    /** A block that a student does something with. Saved work hangs on its id. */
    sealed interface Task extends Block {
        Posed posed();

        default String id() {
            return posed().id();
        }

        @Override
        default String words() {
            return posed().ask();
        }

        /** What this kind of task is called. */
        default String kind() {
            if (this instanceof QuizTask) {
                return "question";
            } else if (this instanceof PredictTask) {
                return "prediction";
            } else if (this instanceof ChallengeTask) {
                return "challenge";
            }
            return this instanceof HuntTask ? "bug hunt" : this instanceof ExerciseTask ? "exercise" : "journal prompt";
        }

        @Override
        default boolean isNamed(String name) {
            return id().equals(name);
        }
    }

    /** A heading, and the name by which a link reaches it. */
    record Heading(int level, List<Span> spans) implements Block {
        @Override
        public String words() {
            return Span.textOf(spans);
        }

        @Override
        public boolean isNamed(String name) {
            return anchor().equals(name);
        }

        public String anchor() {
            return Span.textOf(spans)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
        }
    }

    record Paragraph(List<Span> spans) implements Block {
        @Override
        public String words() {
            return Span.textOf(spans);
        }
    }

    /** A list. It has bullets if it has no first number. */
    record Items(@Nullable Integer firstNumber, List<List<Block>> items) implements Block {
        @Override
        public List<Block> children() {
            return items.stream().flatMap(List::stream).toList();
        }
    }

    /** A table, whose first row is its header. */
    record Table(List<List<Cell>> rows) implements Block {
        @Override
        public String words() {
            return rows.stream()
                    .flatMap(List::stream)
                    .map(cell -> Span.textOf(cell.spans()))
                    .collect(joining(" "));
        }
    }

    record Cell(List<Span> spans, Lettering.Align align) {}

    /** Code to read. If it is an excerpt, {@code whole} is the program that {@code file} holds. */
    record Code(String language, String text, String file, String whole) implements Block {
        @Override
        public String words() {
            return text;
        }

        static Code of(String language, String text) {
            return new Code(language, text.stripTrailing(), "", "");
        }
    }

    record Formula(String tex) implements Block {
        @Override
        public String words() {
            return tex;
        }
    }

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

    record Fold(List<Span> summary, List<Block> children) implements Block {
        @Override
        public String words() {
            return Span.textOf(summary) + " " + Block.super.words();
        }
    }

    record Divider() implements Block {}

    record Sim(SimCard<?> card) implements Block {
        @Override
        public String words() {
            return card.title() + " " + card.caption();
        }

        @Override
        public boolean isNamed(String name) {
            return card.id().equals(name);
        }
    }

    record QuizTask(Quiz quiz) implements Task {
        @Override
        public Posed posed() {
            return quiz;
        }
    }

    record PredictTask(Prediction prediction) implements Task {
        @Override
        public Posed posed() {
            return prediction;
        }
    }

    record ChallengeTask(Challenge challenge) implements Task {
        @Override
        public Posed posed() {
            return challenge;
        }
    }

    record HuntTask(Hunt hunt) implements Task {
        @Override
        public Posed posed() {
            return hunt;
        }
    }

    record ExerciseTask(Exercise exercise) implements Task {
        @Override
        public Posed posed() {
            return exercise;
        }
    }

    record JournalPrompt(String id, String ask) implements Task, Posed {
        @Override
        public Posed posed() {
            return this;
        }
    }

    /** An interactive block that waits to be read. A {@link Lesson} reads it before handing it out. */
    record Unread(Supplier<Block> reader) implements Block {}

    /** Stands where a block could not be read, and keeps its source. */
    record Broken(Problem problem, String source) implements Block {}
}
