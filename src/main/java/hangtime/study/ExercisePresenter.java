package hangtime.study;

import hangtime.course.code.CheckReport;
import hangtime.course.code.CheckResult;
import hangtime.course.code.Trouble;
import hangtime.course.quiz.Verdict;
import hangtime.course.task.Exercise;
import hangtime.engine.Settings;
import hangtime.journal.Place;
import hangtime.text.Numbers;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An exercise: running and checking its code, one at a time, and what came of that. */
public final class ExercisePresenter extends Presenter {
    /** How some code did in the checks. */
    public record Checks(String code, Feedback feedback, List<CheckResult> failed) {}

    /** What a view answers each time that it happens, even if the state is as it was. */
    public enum Event {
        /** The student has asked to watch or play their code. */
        PLAYING,
        CHECKED,
        TROUBLE_FOUND,
        /** The troubles are those of the code as it stands, so their places in it can be marked. */
        CODE_TRIED
    }

    /** Something to read beside the code, in place of the scene. */
    public enum Sheet {
        NONE(""),
        REFERENCE("What your code can use"),
        SOLUTION("One solution");

        private final String title;

        Sheet(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    private final Exercise exercise;
    private final AttemptLog attempts;
    private final StudyContext context;
    private final Consumer<Exercise> passed;
    private final CodePresenter code;
    private final PreviewPresenter preview;
    private final ConsentPresenter consent;
    private final HintsPresenter hints;
    private final Map<Event, Runnable> handlers = new EnumMap<>(Event.class);
    private String busy = "";
    private String tried = "";
    private List<Trouble> troubles = List.of();
    private @Nullable Checks checks;
    private Sheet sheet = Sheet.NONE;
    private boolean waiting;
    private boolean left;
    private boolean homework;

    ExercisePresenter(Exercise exercise, Place place, StudyContext context, Consumer<Exercise> passed) {
        this.exercise = exercise;
        this.context = context;
        this.passed = passed;
        attempts = new AttemptLog(context.notebook(), place);
        code = new CodePresenter(exercise, place, context, this::forgetResults);
        preview = new PreviewPresenter(exercise, context, this::show);
        consent = new ConsentPresenter(context);
        hints = new HintsPresenter(exercise.hints());
        waiting = code.givesAwayTheExerciseBefore() && !context.presenting();
    }

    public Exercise exercise() {
        return exercise;
    }

    public CodePresenter code() {
        return code;
    }

    public PreviewPresenter preview() {
        return preview;
    }

    public ConsentPresenter consent() {
        return consent;
    }

    public HintsPresenter hints() {
        return hints;
    }

    /** What the lab is doing, or empty. */
    public String busy() {
        return busy;
    }

    public List<Trouble> troubles() {
        return troubles;
    }

    /** The places to mark in the code: its troubles, or else the slip that its first failed check names. */
    public List<Trouble> marks() {
        return troubles.isEmpty() && checks != null && checks.code().equals(code.text())
                ? checks.failed().stream()
                        .limit(1)
                        .flatMap(failure -> failure.slip().stream())
                        .toList()
                : troubles;
    }

    public Optional<Checks> checks() {
        return Optional.ofNullable(checks);
    }

    /** Whether the code has been edited since the checks or troubles on show were found. */
    public boolean isSaidOfEarlierCode() {
        return (checks != null || !troubles.isEmpty()) && !tried.isEmpty() && !tried.equals(code.text());
    }

    /** What stands in the place of results until there are some. */
    public Awaited awaited() {
        return Awaited.of(exercise().checks(), hasPassed());
    }

    /** Whether this very code has passed before. */
    public boolean hasPassed() {
        return attempts.all().stream()
                .anyMatch(attempt -> attempt.correct() && attempt.answer().equals(code.text()));
    }

    public String history() {
        return attempts.count("%s · passed");
    }

    /** Whether the code is hidden until the exercise before is passed. */
    public boolean isWaiting() {
        return waiting;
    }

    /** While it is set as homework, its solution shows only once it has been passed. */
    public ExercisePresenter setAsHomework(boolean set) {
        homework = set;
        return this;
    }

    public boolean showsSolution() {
        return context.presenting()
                || (homework ? attempts.isSolved() : attempts.latest().isPresent());
    }

    /** Whether there is a finished project to take to My game. After a reset, the editor no longer holds one. */
    public boolean offersGame() {
        return attempts.isSolved() && !exercise.project().isEmpty() && code.isWritten() && !context.presenting();
    }

    public boolean offersProject() {
        return attempts.isSolved() && !exercise.project().isEmpty() && exercise.fitsASavedProject();
    }

    public void on(Event event, Runnable handler) {
        handlers.put(event, handler);
    }

    public Sheet sheet() {
        return sheet;
    }

    public void open(Sheet wanted) {
        sheet = wanted;
        changed();
    }

    public void stopWaiting() {
        waiting = false;
        changed();
    }

    public void run() {
        code.keyboard().runAsked();
        inTheLab("Compiling…", text -> {
            Settings settings = preview.sim().experiment().settings();
            context.runner().compile(exercise, text, settings, found -> compiled(text, found), this::fail);
        });
    }

    public void check() {
        inTheLab("Checking…", text -> {
            boolean edited = Exercise.differ(text, code.starter());
            code.seal();
            context.runner().judge(exercise, text, report -> judged(text, edited, report), this::fail);
        });
    }

    public void replay(Checks of, CheckResult failure) {
        consent.require(() -> {
            preview.replay(of.code(), failure);
            tell(Event.PLAYING, true);
        });
    }

    /** After this a check that is under way still counts, but nothing more is shown or played. */
    public void leave() {
        left = true;
    }

    /** Hears that an exercise on its page has been passed, which may be the one that it starts from. */
    void follow(Exercise other) {
        if (exercise.continues().equals(other.id())) {
            code.refreshStarter();
            stopWaiting();
        }
    }

    private void inTheLab(String doing, Consumer<String> work) {
        open(Sheet.NONE);
        consent.require(() -> {
            if (!busy.isEmpty()) {
                return;
            }
            if (code.text().length() > Exercise.LONGEST) {
                fail(Exercise.TOO_LONG);
                return;
            }
            busy = doing;
            changed();
            work.accept(code.text());
        });
    }

    private void compiled(String text, CodeRunner.Compiled found) {
        busy = "";
        checks = found.troubles().isEmpty() && text.equals(tried) ? checks : null;
        show(text, found.troubles());
        if (found.plays() && !left) {
            preview.play(text);
            tell(Event.PLAYING, code.keyboard().goesToTheScene());
        }
    }

    private void judged(String text, boolean edited, CheckReport report) {
        busy = "";
        // Checking the starter is no attempt.
        if (edited || report.passed()) {
            attempts.addCode(text, report.passed());
        }
        if (left) {
            return;
        }
        List<CheckResult> failed =
                report.results().stream().filter(result -> !result.passed()).toList();
        int all = report.results().size();
        Verdict verdict = new Verdict(report.passed(), List.of(report.passed() ? exercise.why() : ""), List.of());
        String notYet = "Not yet: %d of %s passed".formatted(all - failed.size(), Numbers.counted(all, "check"));
        checks = all == 0 ? null : new Checks(text, Feedback.on(verdict, "Every check passes", notYet), failed);
        show(text, report.troubles());
        // The scene must not go on showing other code than the checks speak of.
        if (report.passed()) {
            preview.play(text);
        } else if (!failed.isEmpty() && report.troubles().isEmpty()) {
            preview.replay(text, failed.get(0));
        }
        tell(Event.CHECKED, checks != null);
        if (report.passed()) {
            passed.accept(exercise);
        }
    }

    private void fail(String reason) {
        busy = "";
        show("", List.of(Trouble.at(0, reason)));
    }

    private void show(String text, List<Trouble> found) {
        troubles = found;
        tried = text;
        changed();
        tell(Event.CODE_TRIED, text.equals(code.text()));
        tell(Event.TROUBLE_FOUND, !found.isEmpty());
    }

    private void tell(Event event, boolean happened) {
        if (happened && !left) {
            handlers.getOrDefault(event, () -> {}).run();
        }
    }

    /** What was said about the code stays while it is being mended, but not once it has gone. */
    private void forgetResults() {
        troubles = List.of();
        checks = null;
        changed();
    }
}
