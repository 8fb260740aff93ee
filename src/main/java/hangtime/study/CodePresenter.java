package hangtime.study;

import hangtime.course.Course;
import hangtime.course.task.Exercise;
import hangtime.course.task.TaskName;
import hangtime.journal.Attempt;
import hangtime.journal.Draft;
import hangtime.journal.Drafts;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import java.util.List;
import java.util.Optional;

/** The code in an exercise's editor. Every edit goes straight to the notebook. */
public final class CodePresenter extends Presenter {
    private static final int VERSIONS_LISTED = 20;

    private final Exercise exercise;
    private final Place place;
    private final Notebook notebook;
    private final Drafts drafts;
    private final Runnable replaced;
    private final Optional<Course.Listing> sourceLesson;
    private final KeyboardTurn keyboard = new KeyboardTurn();
    private String text;
    private String notice = "";

    /** {@code replaced} is told when the code gives way to other code, as opposed to being edited. */
    CodePresenter(Exercise exercise, Place place, StudyContext context, Runnable replaced) {
        this.exercise = exercise;
        this.place = place;
        this.replaced = replaced;
        notebook = context.notebook();
        sourceLesson = exercise.startsFrom().flatMap(name -> context.course().find(name.lesson()));
        drafts = notebook.drafts();
        text = drafts.code(place).orElseGet(this::starter);
    }

    public String text() {
        return text;
    }

    public KeyboardTurn keyboard() {
        return keyboard;
    }

    /** What has just happened to the code, or else how it stands to another lesson's, or empty. */
    public String notice() {
        if (!notice.isEmpty() || isWritten() || sourceLesson.isEmpty()) {
            return notice;
        }
        String words = ownStart().isPresent()
                ? "This is your own code from “%s”."
                : "This is our code. Finish “%s” to start from your own.";
        return words.formatted(sourceLesson.get().title());
    }

    public boolean isWritten() {
        return drafts.code(place).isPresent();
    }

    public String origin() {
        if (isWritten()) {
            return "Your code";
        } else if (exercise.continues().isEmpty()) {
            return sourceLesson.isPresent() && ownStart().isEmpty() ? "Our code" : "Your code";
        }
        return ownStart().isPresent()
                ? "Your code, from the exercise before"
                : "Our code, until you pass the exercise before";
    }

    public List<Draft> earlierVersions() {
        return drafts.earlier(place).stream().limit(VERSIONS_LISTED).toList();
    }

    public void edit(String code) {
        if (!code.equals(text)) {
            keyboard.codeTouched();
            drafts.write(place, code);
            show(code, "");
        }
    }

    public void bringBack(Draft version) {
        seal();
        edit(version.code());
        replaced.run();
    }

    public void reset() {
        boolean written = isWritten();
        if (written) {
            seal();
            drafts.write(place, "");
        }
        show(starter(), written ? "Your code is kept under Earlier versions." : "");
        replaced.run();
    }

    /** Keeps the code as a version of its own, whatever is typed next. */
    void seal() {
        drafts.seal(place);
    }

    /** What the student begins with: their own answer to the exercise that this starts from, if they passed it. */
    String starter() {
        return ownStart().orElse(exercise.starter());
    }

    /** Whether all that it has to show is our answer to the exercise before, which the student has yet to solve. */
    boolean givesAwayTheExerciseBefore() {
        return exercise.startsFromASolution() && ownStart().isEmpty() && !isWritten();
    }

    /** Shows a newer starter, unless the student has begun to write. */
    void refreshStarter() {
        if (isWritten()) {
            show(text, "Reset now starts this exercise from the code that you have just passed.");
        } else {
            reset();
        }
    }

    private Optional<String> ownStart() {
        TaskName source = exercise.sourceIn(place.lesson());
        return notebook.attempts(new Place(source.lesson(), source.block())).stream()
                .filter(Attempt::correct)
                .map(Attempt::answer)
                .reduce((earlier, later) -> later);
    }

    private void show(String code, String said) {
        text = code;
        notice = said;
        changed();
    }
}
