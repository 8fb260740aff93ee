package hangtime.classroom.homework;

import hangtime.course.Lesson;
import hangtime.course.task.Task;
import java.util.Locale;

/** How open homework sets a task. */
public enum SetAs {
    NOT_SET,
    BEST_ANSWER,
    FIRST_ANSWER;

    public boolean isHomework() {
        return this != NOT_SET;
    }

    static SetAs in(Homework homework) {
        return homework.countsBestAnswer() ? BEST_ANSWER : FIRST_ANSWER;
    }

    /** An optional task that has been set is marked like any other. */
    boolean countsOnlyTheFirstAnswerTo(Task task) {
        return this == FIRST_ANSWER && task.kind().carriesMark();
    }

    /**
     * The line over a task, which calls homework by the name that its list does. A student has to know before they
     * answer that a second try will earn nothing.
     */
    public String heading(String kind, Task task, Lesson lesson) {
        if (!isHomework()) {
            return task.optional() ? "%s · OPTIONAL".formatted(kind) : kind;
        }
        return (countsOnlyTheFirstAnswerTo(task) ? "%s · HOMEWORK · FIRST ANSWER COUNTS" : "%s · HOMEWORK")
                .formatted(lesson.nameOf(task).toUpperCase(Locale.ROOT));
    }
}
