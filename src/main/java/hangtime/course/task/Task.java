package hangtime.course.task;

import hangtime.course.sim.SimCard;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Something that a lesson asks a student to do. It knows how it is marked, checked and finished. */
public sealed interface Task permits Quiz, Prediction, Challenge, Hunt, Exercise, JournalPrompt {
    /**
     * What holds for every task of one kind.
     *
     * @param carriesMark whether it counts towards a mark in the class report, unless it is optional
     */
    record Kind(String noun, boolean carriesMark, boolean hasSimulator) {}

    /** What a student has done at a task since its lesson was last started again. */
    record Effort(boolean tried, boolean solved, boolean written) {}

    /** How a renderer reaches a task's kind, so that a kind that it forgets does not compile. */
    interface Visitor<R> {
        R quiz(Quiz quiz);

        R prediction(Prediction prediction);

        R challenge(Challenge challenge);

        R hunt(Hunt hunt);

        R exercise(Exercise exercise);

        R prompt(JournalPrompt prompt);
    }

    <R> R accept(Visitor<R> visitor);

    TaskHeader header();

    /** Saved work hangs on this. */
    default String id() {
        return header().id();
    }

    /** Whether it is only offered, and does not count against finishing. */
    default boolean optional() {
        return header().optional();
    }

    Kind kind();

    /** Whether it counts towards a mark in the class report. */
    default boolean carriesMark() {
        return kind().carriesMark() && !optional();
    }

    /** What is asked, in Markdown. One that draws its numbers gives the first draw. */
    String ask();

    /** Every piece of Markdown that it can show. */
    List<String> texts();

    /** Looks for its author's mistakes that take too long to find while a page opens, and throws for the first. */
    default void check() {}

    /** What leaves it working, but not as its author meant. This takes as long as {@link #check()}, and comes after it. */
    default List<String> warnings() {
        return List.of();
    }

    default boolean isDone(Effort effort) {
        return effort.solved();
    }

    /** How many different sets of numbers it can be posed with. */
    default int draws() {
        return 1;
    }

    /** This task with the numbers that a student was once given, whatever it would draw today. */
    default Task withNumbers(Map<String, Double> numbers) {
        return this;
    }

    /** Its simulator as the lesson sets it out. An exercise has none until its code runs. */
    default Optional<SimCard<?>> simulator() {
        return Optional.empty();
    }

    /** The wrong ideas that it looks for, by name. */
    default List<String> misconceptions() {
        return List.of();
    }
}
