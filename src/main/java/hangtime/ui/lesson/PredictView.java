package hangtime.ui.lesson;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Guess;
import hangtime.course.task.Prediction;
import hangtime.course.task.Sketch;
import hangtime.journal.Attempt;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.text.BadInputException;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A prediction, the simulator that stays locked until it is made, and then how it went. */
final class PredictView extends VBox {
    /** A run that never stops has made its point after this long. */
    private static final double LONGEST_THROW = 8;

    private static final double LONGEST_PLAY = 3;

    private final Prediction prediction;
    private final Place place;
    private final Notebook notebook;
    private final SimView<?> sim;
    private final AnswerField field;
    private final Label problem = Widgets.message("problem");
    private final Label note = Widgets.label("You get one go. Being wrong costs nothing.", "aside", "history");
    private final Button lock = Widgets.button("Lock it in", Feather.LOCK, this::lockIn, "main");
    private final Feedback feedback;
    private final Runnable onLock;
    private @Nullable String awaited;

    PredictView(
            Prediction prediction,
            Place place,
            ScreenContext context,
            Prose prose,
            Lifetime lifetime,
            Runnable onLock) {
        this.onLock = onLock;
        this.prediction = prediction;
        this.place = place;
        notebook = context.notebook();
        sim = new SimView<>(prediction.sim(), place.lesson(), context, lifetime);
        feedback = new Feedback(prose);
        field = field(context, prose, lifetime);
        VBox question = new VBox(
                Widgets.label("PREDICT", Feather.EYE, "kicker"),
                prose.markdown(prediction.ask()),
                field.node(),
                problem,
                Widgets.row(lock, note));
        getStyleClass().add("task");
        getChildren().addAll(Styles.classed(question, "card", "predict", "measure"), Blocks.figure(sim, prose));
        // The result goes between the answer and the buttons, which it often says to press next.
        question.getChildren().add(feedback);
        sim.bench().onFrame(this::followRun);
        List<Attempt> made = notebook.attempts(place);
        if (made.isEmpty()) {
            sim.bench().setLocked(true);
        } else {
            restore(made.get(0).answer());
        }
    }

    private AnswerField field(ScreenContext context, Prose prose, Lifetime lifetime) {
        Runnable changed = () -> problem.setText("");
        Guess guess = prediction.guess();
        if (guess instanceof Guess.Amount amount) {
            Guess.Marker marker = amount.marker();
            return marker == null
                    ? new TypedField(amount.key().unit(), changed, this::lockIn)
                    : new MarkerField(marker, sim, changed);
        }
        return guess instanceof Sketch sketch
                ? new SketchField(
                        sketch, () -> awaited == null ? Double.MAX_VALUE : secondsRun(), context, lifetime, changed)
                : new ChoicesField(((Guess.Choose) guess).key(), prose, changed);
    }

    private void lockIn() {
        try {
            String answer = field.answer();
            notebook.addAttempt(place, 0, answer, prediction.mark(answer).correct());
            awaited = answer;
            sim.focusScene();
            showLocked(answer);
            sim.bench().setLocked(false);
            sim.bench().playOpening();
            note.setText("Locked in. Watch the run, and the result will follow.");
            onLock.run();
            Scroller.bringIntoView(sim);
            if (field instanceof SketchField sketch) {
                Scroller.bringIntoView(sketch);
            }
        } catch (BadInputException notAnAnswer) {
            problem.setText(notAnAnswer.reason());
        }
    }

    private void restore(String answer) {
        try {
            showLocked(answer);
            showResult(answer);
        } catch (BadInputException reworded) {
            // The lesson has been edited since. The prediction is still stored, and still cannot be made again.
            feedback.show(
                    Feedback.Tone.NEUTRAL,
                    "You made this prediction earlier",
                    List.of(prediction.guess().outcome()));
        }
    }

    private void showLocked(String answer) {
        Styles.show(lock, false);
        note.setText("Your prediction is locked in.");
        field.lock(answer);
    }

    private double secondsRun() {
        return sim.bench().experiment().playback().lead().now().time();
    }

    private void followRun() {
        String answer = awaited;
        if (answer == null) {
            return;
        }
        if (sim.bench().experiment().playback().isSettled()
                || secondsRun() > (sim.bench().card().spec().isPlayed() ? LONGEST_PLAY : LONGEST_THROW)) {
            awaited = null;
            showResult(answer);
            if (Widgets.isInView(sim)) {
                Scroller.bringIntoView(field instanceof SketchField ? feedback : sim);
                Scroller.bringIntoView(feedback);
            }
        } else if (field instanceof SketchField sketch) {
            sketch.draw();
        }
    }

    private void showResult(String answer) {
        Verdict verdict = prediction.mark(answer);
        note.setText("Your prediction is locked in.");
        field.showMarked(answer, verdict.correct());
        field.lock(answer);
        feedback.show(
                verdict.correct() ? Feedback.Tone.GOOD : Feedback.Tone.NEUTRAL,
                verdict.correct() ? "As you predicted" : "Not what you predicted",
                verdict.feedback());
    }
}
