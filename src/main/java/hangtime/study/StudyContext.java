package hangtime.study;

import hangtime.course.Course;
import hangtime.course.sim.SimCard;
import hangtime.course.task.Prediction;
import hangtime.engine.Motion;
import hangtime.journal.Notebook;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * What every presenter works with.
 *
 * @param work the student's notebook, which at the very start may still have to be opened
 */
public record StudyContext(
        Course course, Supplier<Notebook> work, BooleanSupplier reducedMotion, CodeRunner runner, boolean presenting) {
    public Notebook notebook() {
        return work.get();
    }

    public <S extends Motion> SimCardPresenter<S> present(SimCard<S> card) {
        return new SimCardPresenter<>(card, reducedMotion, "");
    }

    /** A card that takes no command, and says why. */
    public <S extends Motion> SimCardPresenter<S> presentLocked(SimCard<S> card, String why) {
        return new SimCardPresenter<>(card, reducedMotion, why);
    }

    /** A prediction's card, which is locked until the prediction has been made. */
    SimCardPresenter<?> present(Prediction prediction, boolean made) {
        return new SimCardPresenter<>(
                prediction.sim(), reducedMotion, made ? "" : "This runs once the prediction is in.");
    }
}
