package hangtime.study;

import hangtime.course.task.Exercise;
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
    private String text;
    private String notice = "";

    /** {@code replaced} is told when the code gives way to other code, as opposed to being edited. */
    CodePresenter(Exercise exercise, Place place, Notebook notebook, Runnable replaced) {
        this.exercise = exercise;
        this.place = place;
        this.notebook = notebook;
        this.replaced = replaced;
        drafts = notebook.drafts();
        text = drafts.code(place).orElseGet(this::starter);
    }

    public String text() {
        return text;
    }

    /** What has just happened to the code, or empty. */
    public String notice() {
        return notice;
    }

    public boolean isWritten() {
        return drafts.code(place).isPresent();
    }

    public String origin() {
        if (exercise.continues().isEmpty() || isWritten()) {
            return "Your code";
        }
        return ownLastStep().isPresent()
                ? "Your code, from the step before"
                : "Our code, until you pass the step before";
    }

    public List<Draft> earlierVersions() {
        return drafts.earlier(place).stream().limit(VERSIONS_LISTED).toList();
    }

    public void edit(String code) {
        if (!code.equals(text)) {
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

    /** What the student begins with: their own answer to the exercise before, if this continues one that they passed. */
    String starter() {
        return ownLastStep().orElse(exercise.starter());
    }

    /** Whether all that it has to show is our answer to the step before, which the student has yet to solve. */
    boolean givesAwayTheStepBefore() {
        return exercise.startsFromASolution() && ownLastStep().isEmpty() && !isWritten();
    }

    /** Shows a newer starter, unless the student has begun to write. */
    void refreshStarter() {
        if (isWritten()) {
            show(text, "Reset now starts this step from the code that you have just passed.");
        } else {
            reset();
        }
    }

    private Optional<String> ownLastStep() {
        return notebook.attempts(new Place(place.lesson(), exercise.continues())).stream()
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
