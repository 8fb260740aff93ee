package hangtime.classroom.homework;

import static java.util.stream.Collectors.groupingBy;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.task.Exercise;
import hangtime.course.task.Posed;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One task of a student's homework, where it is in the course today.
 *
 * @param name such as "question 2"
 * @param seed that from which the lesson's page draws this student's numbers
 */
public record SetTask(Course.Listing lesson, Task task, String name, State state, long seed) {
    /** Every try counts here, as it does for the mark, even if the lesson has been started again since. */
    public enum State {
        UNTRIED("to do"),
        /** Something has been written or chosen, which earns nothing until it is checked. */
        UNCHECKED("not checked yet"),
        /** Another try can still earn its mark. */
        TRIED("not right yet"),
        /** The answer that counts is in, so no further try can change its mark. */
        MISSED("first answer not right"),
        DONE("done");

        private final String words;

        State(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        /** Whether a list says it in words, and not by its icon alone. */
        public boolean isWarning() {
            return this != UNTRIED && this != DONE;
        }
    }

    /** In the order set, without any that have left the course. It reads their lessons, which is slow the first time. */
    public static List<SetTask> in(Homework homework, Course course, Notebook notebook) {
        Map<AttemptPlace, List<Attempt>> tries = notebook.history().stream().collect(groupingBy(Attempt::place));
        SetAs rule = SetAs.in(homework);
        List<SetTask> tasks = new ArrayList<>();
        for (Place place : homework.tasksIn(course)) {
            course.find(place.lesson()).ifPresent(listing -> {
                Lesson lesson = course.lesson(listing);
                lesson.task(place.block())
                        .ifPresent(task -> tasks.add(new SetTask(
                                listing,
                                task,
                                lesson.nameOf(task),
                                stateOf(task, rule, place, tries.getOrDefault(place, List.of()), notebook),
                                notebook.latestSeed(place))));
            });
        }
        return tasks;
    }

    private static State stateOf(Task task, SetAs rule, Place place, List<Attempt> tries, Notebook notebook) {
        Task.Effort effort = new Task.Effort(
                !tries.isEmpty(),
                tries.stream().anyMatch(Attempt::correct),
                !notebook.answerTo(place, "").text().isBlank());
        if (effort.tried() && rule.countsOnlyTheFirstAnswerTo(task)) {
            return tries.get(0).correct() ? State.DONE : State.MISSED;
        } else if (task.isDone(effort)) {
            return State.DONE;
        }
        boolean unchecked = task instanceof Exercise exercise
                ? UncheckedCode.is(notebook.drafts().code(place).orElse(""), exercise, place, notebook.history())
                : notebook.unchecked().at(place).isPresent();
        return unchecked ? State.UNCHECKED : effort.tried() ? State.TRIED : State.UNTRIED;
    }

    /** Whether the homework asks nothing more of it, right or wrong. */
    public boolean done() {
        return state == State.DONE || state == State.MISSED;
    }

    public boolean isBegun() {
        return state != State.UNTRIED;
    }

    /** Its wording as plain text, with this student's own numbers. */
    public String ask() {
        return PlainText.wordsOf(
                task.draws() > 1 ? Posed.of(task, seed).map(Posed::ask).orElse(task.ask()) : task.ask());
    }

    public Place place() {
        return new Place(lesson.id(), task.id());
    }
}
