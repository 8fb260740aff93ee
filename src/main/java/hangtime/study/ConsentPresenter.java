package hangtime.study;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks once before the code of a course other than the built-in one is run. */
public final class ConsentPresenter extends Presenter {
    private final StudyContext context;
    private @Nullable Runnable waiting;

    ConsentPresenter(StudyContext context) {
        this.context = context;
    }

    public boolean isAsking() {
        return waiting != null;
    }

    public void agree() {
        Runnable action = waiting;
        if (action != null) {
            key().ifPresent(key -> context.notebook().setPreference(key, "yes"));
            require(action);
        }
    }

    public void refuse() {
        waiting = null;
        changed();
    }

    /** Does something at once if the student has agreed, and otherwise when they do. */
    void require(Runnable action) {
        boolean agreed =
                key().map(key -> context.notebook().preference(key).isPresent()).orElse(true);
        waiting = agreed ? null : action;
        changed();
        if (agreed) {
            action.run();
        }
    }

    /** Any course can claim any id, so the agreement is also for where it came from. */
    private Optional<String> key() {
        return context.course()
                .files()
                .origin()
                .map(origin -> "run-code " + context.course().id() + " " + origin);
    }
}
