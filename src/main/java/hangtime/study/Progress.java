package hangtime.study;

import hangtime.course.Lesson;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import java.util.List;

/** How many of a lesson's tasks a student has finished. */
public record Progress(int done, int total) {
    public static Progress of(Lesson lesson, Notebook notebook) {
        List<Task> tasks = lesson.tasks();
        long done = tasks.stream()
                .filter(task -> isDone(task, new Place(lesson.id(), task.id()), notebook))
                .count();
        return new Progress((int) done, tasks.size());
    }

    private static boolean isDone(Task task, Place place, Notebook notebook) {
        List<Attempt> attempts = notebook.attempts(place);
        return task.isDone(new Task.Effort(
                !attempts.isEmpty(),
                attempts.stream().anyMatch(Attempt::correct),
                !notebook.answerTo(place, "").text().isBlank()));
    }

    public boolean isComplete() {
        return total > 0 && done == total;
    }
}
