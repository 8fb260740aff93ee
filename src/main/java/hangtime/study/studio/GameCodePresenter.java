package hangtime.study.studio;

import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.engine.Control;
import hangtime.engine.Explainer;
import hangtime.engine.Model;
import hangtime.engine.Parameter;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.game.Game;
import hangtime.game.GameCode;
import hangtime.game.JumpArc;
import hangtime.game.SliderCode;
import hangtime.sims.Simulator;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.study.KeyboardTurn;
import hangtime.study.Presenter;
import hangtime.study.PrintedText;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The open game's code, and what came of running it. The scene plays the code that was last run, and not what is being
 * typed. None runs until the student asks, since a game may have come from someone else.
 */
public final class GameCodePresenter extends Presenter implements RunWatcher {
    /** What a student who has no code yet is told. */
    public static final String INVITATION =
            "Your code decides how it runs and jumps. body.move(dt) stops it at walls, and the game looks after the spikes, the coins and the springs.";

    private record Loaded(String code, CodeArc jump, CodeArc spring) {}

    private final StudioPresenter studio;
    private final PrintedText printed = new PrintedText();
    private final KeyboardTurn keyboard = new KeyboardTurn();
    private @Nullable Loaded loaded;
    private int runs;
    private List<Trouble> troubles = List.of();
    private String troubled = "";
    private List<Object> compared = List.of();
    private boolean theSliders;

    /** The code whose trial is out and still wanted, while there is any. */
    private @Nullable String starting;

    GameCodePresenter(StudioPresenter studio) {
        this.studio = studio;
    }

    public String text() {
        return studio.game().code();
    }

    public KeyboardTurn keyboard() {
        return keyboard;
    }

    public void edit(String code) {
        keyboard.codeTouched();
        studio.change(studio.game().withCode(code));
    }

    public void startFromSliders() {
        start(studio.game().withCode(SliderCode.of(studio.game().design())));
    }

    public void startFromASimpleJump() {
        start(studio.game().withCode(CodeStart.SIMPLE_JUMP));
    }

    public void startFrom(ProjectCode project) {
        start(project.putInto(studio.game()));
    }

    /** Whether the scene has code to play. */
    public boolean isLoaded() {
        return loaded != null;
    }

    /** Whether the student has run the code just as it now stands. */
    public boolean hasBeenRun() {
        return loaded != null && text().equals(loaded.code());
    }

    /** Goes up whenever code is loaded, which is when the scene should start again. */
    public int runs() {
        return runs;
    }

    /** How the scene stands to the code that is showing, or empty if there is nothing to say. */
    public String status() {
        if (starting != null) {
            return "Starting…";
        }
        if (!isLoaded() || hasBeenRun()) {
            return "";
        }
        return marks().isEmpty() ? "Changed since you ran it" : "The scene still has your older code";
    }

    public List<Trouble> troubles() {
        return troubles;
    }

    /** The troubles, while their places in the code still hold. */
    public List<Trouble> marks() {
        return troubled.equals(text()) ? troubles : List.of();
    }

    public String output() {
        return printed.text();
    }

    /** Loads the code into the scene, unless it does not compile. */
    public void run() {
        studio.endStep();
        keyboard.runAsked();
        String code = text();
        if (code.equals(starting)) {
            return;
        }
        starting = code;
        report(code, List.of());
        Settings design = studio.game().design();
        ArcTrial.JUMP.run(studio.runner(), code, design, outcome -> {
            if (code.equals(starting)) {
                starting = null;
                tried(code, design, outcome);
            }
        });
    }

    /** Whether the code that the scene plays has a gravity flip. */
    public boolean flips() {
        return loaded != null && GameCode.flips(loaded.code());
    }

    /** The sliders' jump as code, less the parts that the student's has already. */
    public String slidersAsCode() {
        return SliderCode.missingFrom(text(), studio.game().design());
    }

    /** The jumper's card with the loaded code as its controller. Every change of a slider starts that code again. */
    public Simulator<JumperState> simulator() {
        Spec<JumperState> jumper = JumperSpec.SPEC;
        return new Simulator<>(
                Spec.builder("game-code", "Your code", this::model, Explainer.<JumperState>none())
                        .parameters(jumper.parameters().toArray(Parameter<?>[]::new))
                        .link(JumperSpec::keepDesignWhole)
                        .controls(jumper.controls().stream()
                                .filter(control -> control != Control.FLIP || flips())
                                .toArray(Control[]::new))
                        .build(),
                JumperPainter.forPrograms());
    }

    @Override
    public void printed(String text, boolean fromTheStart) {
        if (fromTheStart || !text.isEmpty()) {
            printed.add(text, fromTheStart);
            changed();
        }
    }

    /** Takes what Play or an export found wrong with the code as it is written now. */
    public void foundWrong(List<Trouble> why) {
        report(text(), why);
    }

    @Override
    public void stopped(List<Trouble> why) {
        report(loaded == null ? text() : loaded.code(), why);
    }

    /** Whether the code is just as the sliders would write it. The painter asks at every move of the pointer. */
    boolean isTheSliders() {
        List<Object> now = List.of(text(), studio.game().design());
        if (!now.equals(compared)) {
            compared = now;
            theSliders = SliderCode.isOf(studio.game().design(), text());
        }
        return theSliders;
    }

    Optional<JumpArc> arc() {
        return loaded == null ? Optional.empty() : loaded.jump().get();
    }

    Optional<JumpArc> springArc() {
        return loaded == null ? Optional.empty() : loaded.spring().get();
    }

    /** What the arc of a jump or of a spring shows, or why there is none. */
    String arcNote(boolean offASpring) {
        CodeArc arc = loaded == null ? null : offASpring ? loaded.spring() : loaded.jump();
        if (arc == null || arc.isOutOfDate()) {
            return "Press Run to see your code’s arc.";
        }
        if (arc.get().isEmpty()) {
            return arc.isBeingFound() ? "" : "Your code made no arc when it was tried.";
        }
        return hasBeenRun() ? "The dashed arc is your jump." : "The arc is from the code that you last ran.";
    }

    /** Forgets all about the last game's code, when another is opened. */
    void unload() {
        loaded = null;
        starting = null;
        printed.clear();
        report("", List.of());
    }

    private void start(Game started) {
        studio.replace(started);
        report("", List.of());
        run();
    }

    private Model<JumperState> model(Settings settings) {
        if (loaded != null) {
            return studio.runner().play(loaded.code(), settings, this);
        }
        Jumper jumper = Jumper.of(JumperSpec.tuning(settings));
        return new Jumper(jumper.tuning(), List.of(), jumper.start());
    }

    private void tried(String code, Settings design, GameRunner.Outcome outcome) {
        if (outcome.compiled()) {
            loaded = new Loaded(code, arcOf(ArcTrial.JUMP, code), arcOf(ArcTrial.SPRING, code));
            loaded.jump().take(design, outcome);
            runs++;
        }
        report(code, outcome);
        studio.changed();
    }

    private CodeArc arcOf(ArcTrial trial, String code) {
        return new CodeArc(studio, trial, code, outcome -> {
            if (loaded != null && loaded.code().equals(code)) {
                report(code, outcome);
            }
        });
    }

    private static boolean starts(GameRunner.Outcome outcome) {
        return outcome.states().size() > 1;
    }

    /** A line that crashed is worth knowing of now. Where the body went is better seen in the real level. */
    private void report(String code, GameRunner.Outcome trial) {
        report(
                code,
                trial.troubles().stream()
                        .filter(trouble -> !starts(trial) || trouble.line() > 0)
                        .toList());
    }

    private void report(String code, List<Trouble> found) {
        troubled = code;
        troubles = found;
        changed();
    }
}
