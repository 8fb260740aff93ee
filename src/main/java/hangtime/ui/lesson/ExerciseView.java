package hangtime.ui.lesson;

import hangtime.course.code.Trouble;
import hangtime.course.task.Exercise;
import hangtime.io.Failures;
import hangtime.journal.Place;
import hangtime.lab.Program;
import hangtime.lab.checks.Judge;
import hangtime.lab.child.Request;
import hangtime.ui.code.ApiSheet;
import hangtime.ui.code.Consent;
import hangtime.ui.code.ExercisePreview;
import hangtime.ui.code.Workbench;
import hangtime.ui.prose.FoldView;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** An exercise: the task, the editor, how the checks went, and the card in which the code is played. */
final class ExerciseView extends VBox {
    private final Exercise exercise;
    private final Place place;
    private final ScreenContext context;
    private final Workbench workbench;
    private final ExercisePreview preview;
    private final Consent consent;
    private final CheckList checks;
    private final VBox troubles = Styles.classed(new VBox(), "troubles");
    private final Label busy = Widgets.message("aside");
    private final Attempts attempts;
    private final Node solution;
    private final Node work;
    private final Node waiting;
    private final Consumer<String> passed;
    private boolean left;

    /** The exercise's id goes to {@code passed} when its checks pass. */
    ExerciseView(
            Exercise exercise,
            Place place,
            ScreenContext context,
            Prose prose,
            Lifetime lifetime,
            Consumer<String> passed) {
        this.exercise = exercise;
        this.place = place;
        this.context = context;
        this.passed = passed;
        attempts = new Attempts(context.notebook(), place, "passed");
        lifetime.add(() -> left = true);
        preview = new ExercisePreview(exercise, place.lesson(), context, lifetime, this::showTroubles);
        workbench = new Workbench(exercise, place, context, lifetime, preview.bench());
        consent = new Consent(context);
        checks = new CheckList(prose, (code, result) -> consent.require(() -> preview.replay(code, result)));
        Hints hints = new Hints(exercise.hints(), prose);
        solution = fold("One solution", () -> prose.markdown("````java\n" + exercise.solution() + "\n````"));
        workbench.editor().onFocus(context.lab()::warmUp);
        // What was said about the code stays while it is being mended, but not once it has gone.
        workbench.editor().onReplace(() -> List.of(troubles, checks).forEach(said -> Styles.show(said, false)));
        workbench.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
                event.consume();
                consent.require(event.isShiftDown() ? this::check : this::run);
            }
        });
        VBox controls = new VBox(
                Widgets.row(
                        Widgets.named(
                                Widgets.button("Run", Feather.PLAY, () -> consent.require(this::run), "main", "run"),
                                "Run (Ctrl+Enter)"),
                        Widgets.named(
                                Widgets.button("Check", Feather.CHECK, () -> consent.require(this::check), "check"),
                                "Check (Ctrl+Shift+Enter)"),
                        hints.button(),
                        busy,
                        attempts.line()),
                consent,
                troubles,
                checks,
                hints.box(),
                solution,
                fold("What your code can use", () -> prose.markdown(ApiSheet.MARKDOWN)));
        workbench.getChildren().add(Styles.classed(controls, "stack", "under-editor"));
        Styles.show(troubles, false);
        getStyleClass().addAll("task", "exercise");
        VBox brief = new VBox(Widgets.label("EXERCISE", Feather.CODE, "kicker"), prose.markdown(exercise.ask()));
        work = Styles.classed(
                new VBox(workbench, Blocks.captioned(preview, exercise.sim().caption(), prose)), "task");
        Button skip = Widgets.button(
                "Start from our code",
                () -> {
                    requestFocus();
                    setWaiting(false);
                },
                "quiet",
                "small");
        waiting = Styles.classed(
                Widgets.row(
                        Widgets.label(
                                "Your code comes here when you have passed the step before.", Feather.EYE_OFF, "aside"),
                        skip),
                "veil");
        getChildren().addAll(Styles.classed(brief, "card", "challenge", "measure"), waiting, work);
        setWaiting(workbench.givesAwayTheStepBefore() && !context.presenting());
        showWhatIsEarned();
    }

    /** Tells it that an exercise on its page has been passed, which may be the one that it starts from. */
    void follow(String passedId) {
        if (exercise.continues().equals(passedId)) {
            workbench.refreshStarter();
            setWaiting(false);
        }
    }

    private void setWaiting(boolean isWaiting) {
        Styles.show(waiting, isWaiting);
        Styles.show(work, !isWaiting);
    }

    private void run() {
        String code = workbench.editor().code();
        Request.Start start = new Program(code, exercise.given())
                .startUnder(preview.bench().experiment().settings());
        whenDone("Compiling…", () -> context.lab().run(start, ""), reply -> {
            showTroubles(code, reply.troubles());
            if (reply.failed()) {
                Styles.show(checks, false);
            } else if (!left) {
                preview.play(code);
            }
        });
    }

    private void check() {
        String code = workbench.editor().code();
        boolean edited = Exercise.differ(code, workbench.starter());
        context.notebook().drafts().seal(place);
        whenDone(
                "Checking…",
                () -> CompletableFuture.supplyAsync(() -> Judge.judge(context.lab(), exercise, code)),
                report -> {
                    // Checking the starter is no attempt.
                    if (edited || report.passed()) {
                        attempts.addUnlessRepeated(code, report.passed());
                    }
                    // The attempt counts even if the student has moved on meanwhile.
                    if (left) {
                        return;
                    }
                    checks.show(code, report, exercise.why());
                    showWhatIsEarned();
                    Scroller.bringIntoView(checks);
                    showTroubles(code, report.troubles());
                    if (report.passed()) {
                        passed.accept(exercise.id());
                    }
                });
    }

    /** Does one thing at a time in the lab. */
    private <T> void whenDone(String doing, Supplier<CompletableFuture<T>> work, Consumer<T> then) {
        if (busy.isVisible()) {
            return;
        }
        if (workbench.editor().code().length() > Exercise.LONGEST) {
            showTroubles(
                    "", List.of(Trouble.at(0, "This is longer than the limit of 100,000 characters for a program.")));
            return;
        }
        busy.setText(doing);
        Background.whenDone(work.get(), (result, failure) -> {
            busy.setText("");
            if (failure != null) {
                showTroubles(
                        "",
                        List.of(Trouble.at(
                                0, Failures.describe(Objects.requireNonNullElse(failure.getCause(), failure)))));
            } else {
                then.accept(result);
            }
        });
    }

    private void showTroubles(String code, List<Trouble> found) {
        if (!left && code.equals(workbench.editor().code())) {
            workbench.editor().mark(found);
        }
        troubles.getChildren().clear();
        for (Trouble trouble : found) {
            Label line = Widgets.label(trouble.toString(), Feather.ALERT_TRIANGLE, "trouble");
            Widgets.actsAsButton(line, () -> workbench.editor().goTo(trouble));
            troubles.getChildren().add(line);
        }
        Styles.show(troubles, !found.isEmpty());
        if (!found.isEmpty()) {
            // A crash is reported from inside a frame, which is no time to lay the page out.
            Platform.runLater(() -> Scroller.bringIntoView(troubles));
        }
    }

    private void showWhatIsEarned() {
        Styles.show(solution, attempts.latestAnswer().isPresent() || context.presenting());
        workbench.offerProject(attempts.isSolved());
    }

    private static Node fold(String name, Supplier<Node> content) {
        return new FoldView(Widgets.label(name), name, content);
    }
}
