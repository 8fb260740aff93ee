package hangtime.classroom.homework;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.task.Task;
import hangtime.journal.Place;
import hangtime.study.Presenter;
import hangtime.text.Names;
import hangtime.text.PlainText;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Homework while a teacher is choosing it. */
public final class HomeworkForm extends Presenter {
    private final Course course;
    private final String id;
    private final int revision;
    private final Set<String> lessons = new HashSet<>();
    private final Set<Place> tasks = new HashSet<>();
    private boolean game;
    private boolean bestAnswer;
    private String title = "";
    private String note = "";
    private Optional<LocalDate> due = Optional.empty();

    /** A change to earlier homework keeps its id, so it replaces that for the students and keeps its marking. */
    public HomeworkForm(Course course, Optional<Homework> earlier) {
        this.course = course;
        id = earlier.map(Homework::id).orElseGet(() -> UUID.randomUUID().toString());
        revision = earlier.map(Homework::revision).orElse(0) + 1;
        earlier.ifPresent(set -> {
            set.lessonsIn(course).forEach(lesson -> lessons.add(lesson.id()));
            tasks.addAll(set.tasksIn(course));
            game = set.game();
            bestAnswer = set.countsBestAnswer();
            title = set.title();
            note = set.note();
            due = set.due();
        });
    }

    /** A task as a teacher is offered it, such as "Question 2 (optional): A rock is dropped…". */
    public static String describe(Lesson lesson, Task task) {
        return "%s%s: %s%s"
                .formatted(
                        Names.asWords(lesson.nameOf(task)),
                        task.optional() ? " (optional)" : "",
                        PlainText.wordsOf(task.ask()),
                        task.draws() > 1 ? " (Each student gets their own numbers.)" : "");
    }

    public boolean has(Course.Listing lesson) {
        return lessons.contains(lesson.id());
    }

    /** Whether only some of what the lesson requires is chosen. */
    public boolean hasPartOf(Course.Listing lesson) {
        return has(lesson)
                && !partOf(lesson)
                        .tasks()
                        .containsAll(Homework.Part.whole(course.lesson(lesson)).tasks());
    }

    public boolean has(Course.Listing lesson, Task task) {
        return tasks.contains(new Place(lesson.id(), task.id()));
    }

    /** Chooses all of a lesson that is not optional or, if that is chosen, none of it. */
    public void toggle(Course.Listing lesson) {
        if (has(lesson) && !hasPartOf(lesson)) {
            lessons.remove(lesson.id());
            tasks.removeIf(place -> place.lesson().equals(lesson.id()));
        } else {
            lessons.add(lesson.id());
            Homework.Part.whole(course.lesson(lesson)).tasks().forEach(task -> tasks.add(new Place(lesson.id(), task)));
        }
        changed();
    }

    public void toggle(Course.Listing lesson, Task task) {
        Place place = new Place(lesson.id(), task.id());
        if (!tasks.remove(place)) {
            tasks.add(place);
        }
        lessons.add(lesson.id());
        if (partOf(lesson).tasks().isEmpty()) {
            lessons.remove(lesson.id());
        }
        changed();
    }

    /** Adds a lesson by its id, or one task as {@code lesson/task}. */
    public void choose(String name) {
        int slash = course.find(name).isPresent() ? -1 : name.lastIndexOf('/');
        Course.Listing lesson = Names.find(
                "lesson", slash < 0 ? name : name.substring(0, slash), course.listings(), Course.Listing::id);
        if (slash >= 0) {
            Task task = Names.find(
                    "task", name.substring(slash + 1), course.lesson(lesson).tasks(), Task::id);
            if (!has(lesson, task)) {
                toggle(lesson, task);
            }
        } else if (!has(lesson) || hasPartOf(lesson)) {
            toggle(lesson);
        }
    }

    public boolean asksForAGame() {
        return game;
    }

    public void askForAGame(boolean wanted) {
        game = wanted;
        changed();
    }

    public boolean countsBestAnswer() {
        return bestAnswer;
    }

    public void countBestAnswer(boolean best) {
        bestAnswer = best;
        changed();
    }

    /** As it was typed. While it is empty, {@link #suggestedTitle} is used. */
    public String title() {
        return title;
    }

    public void setTitle(String typed) {
        title = typed;
    }

    public String suggestedTitle() {
        return chosen().isEmpty() && !game ? "" : Homework.titleFor(chosen());
    }

    public String note() {
        return note;
    }

    public void setNote(String typed) {
        note = typed;
    }

    public Optional<LocalDate> due() {
        return due;
    }

    /** Takes a date as year, month and day, which no country reads another way. With nothing typed there is none. */
    public void setDue(String typed) {
        due = typed.isBlank() ? Optional.empty() : Optional.of(Homework.dayIn(typed));
        changed();
    }

    /** A day that has gone is allowed, as for work that was set by word of mouth, but is more often a slip. */
    public String dueWarning(LocalDate today) {
        return due.filter(today::isAfter).isPresent()
                ? "That day has passed, so every hand-in from now on is late."
                : "";
    }

    public String summary() {
        return chosen().isEmpty() && !game
                ? "Tick a lesson, or unfold it to choose single tasks."
                : homework(suggestedTitle(), "").summary();
    }

    /** Throws a {@link BadInputException} that says what is missing. */
    public Homework homework() {
        return homework(title.isBlank() ? suggestedTitle() : title, note.strip());
    }

    private Homework homework(String name, String words) {
        return new Homework(
                id,
                course.id(),
                course.title(),
                name,
                due,
                words,
                chosen().stream().map(this::partOf).toList(),
                game,
                revision,
                bestAnswer ? Optional.of(true) : Optional.empty());
    }

    private List<Course.Listing> chosen() {
        return course.listings().stream().filter(this::has).toList();
    }

    private Homework.Part partOf(Course.Listing lesson) {
        return new Homework.Part(
                lesson.id(),
                course.lesson(lesson).tasks().stream()
                        .filter(task -> has(lesson, task))
                        .map(Task::id)
                        .toList());
    }
}
