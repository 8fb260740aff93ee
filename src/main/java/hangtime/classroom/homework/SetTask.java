package hangtime.classroom.homework;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.task.Posed;
import hangtime.course.task.Task;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.text.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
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
        /** Another try can still earn its mark. */
        TRIED("not right yet"),
        /** The answer that counts is in, so no further try can change its mark. */
        MISSED("answered, not right"),
        DONE("done");

        private final String words;

        State(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        public boolean isWrong() {
            return this == TRIED || this == MISSED;
        }
    }

    /** In the order set, without any that have left the course. It reads their lessons, which is slow the first time. */
    public static List<SetTask> in(Homework homework, Course course, Notebook notebook) {
        Map<AttemptPlace, Boolean> solved = new HashMap<>();
        notebook.history().forEach(attempt -> solved.merge(attempt.place(), attempt.correct(), (a, b) -> a || b));
        List<SetTask> tasks = new ArrayList<>();
        for (Place place : homework.tasksIn(course)) {
            Task.Effort effort = new Task.Effort(
                    solved.containsKey(place),
                    solved.getOrDefault(place, false),
                    !notebook.answerTo(place, "").text().isBlank());
            course.find(place.lesson()).ifPresent(listing -> {
                Lesson lesson = course.lesson(listing);
                lesson.task(place.block())
                        .ifPresent(task -> tasks.add(new SetTask(
                                listing,
                                task,
                                lesson.nameOf(task),
                                stateOf(task, effort, homework),
                                notebook.latestSeed(place))));
            });
        }
        return tasks;
    }

    private static State stateOf(Task task, Task.Effort effort, Homework homework) {
        if (task.isDone(effort)) {
            return State.DONE;
        } else if (!effort.tried()) {
            return State.UNTRIED;
        }
        return SetAs.in(homework).countsOnlyTheFirstAnswerTo(task) ? State.MISSED : State.TRIED;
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
