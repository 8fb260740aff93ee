package hangtime.journal;

import hangtime.course.Block;
import hangtime.course.Lesson;
import java.util.List;

/** How many of a lesson's tasks a student has finished. */
public record Progress(int done, int total) {
    public static Progress of(Lesson lesson, Notebook notebook) {
        List<Block.Task> tasks = lesson.all(Block.Task.class);
        long done = tasks.stream()
                .filter(task -> isDone(task, new Place(lesson.id(), task.id()), notebook))
                .count();
        return new Progress((int) done, tasks.size());
    }

    private static boolean isDone(Block.Task task, Place place, Notebook notebook) {
        if (task instanceof Block.JournalPrompt prompt) {
            return !notebook.answerTo(place, prompt.ask()).text().isBlank();
        }
        // Committing to a prediction is the work, whether or not it comes true.
        if (task instanceof Block.PredictTask) {
            return !notebook.attempts(place).isEmpty();
        }
        return notebook.attempts(place).stream().anyMatch(Attempt::correct);
    }

    public boolean isComplete() {
        return total > 0 && done == total;
    }
}
