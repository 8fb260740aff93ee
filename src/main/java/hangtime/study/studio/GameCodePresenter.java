package hangtime.study.studio;

import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.course.task.Exercise;
import hangtime.engine.Control;
import hangtime.engine.Explainer;
import hangtime.engine.Model;
import hangtime.engine.Parameter;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.game.Game;
import hangtime.game.JumpArc;
import hangtime.game.SliderCode;
import hangtime.sims.Simulator;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.JumperState;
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
    private final StudioPresenter studio;
    private final PrintedText printed = new PrintedText();
    private @Nullable String loaded;
    private int runs;
    private boolean busy;
    private List<Trouble> troubles = List.of();
    private String troubled = "";
    private Optional<JumpArc> arc = Optional.empty();
    private @Nullable Settings arcDesign;

    /** Stands for the one trial whose outcome is still wanted, while there is one. */
    private @Nullable Object awaited;

    GameCodePresenter(StudioPresenter studio) {
        this.studio = studio;
    }

    public String text() {
        return studio.game().code();
    }

    public void edit(String code) {
        studio.change(studio.game().withCode(code));
    }

    public void startFromSliders() {
        start(studio.game().withCode(SliderCode.of(studio.game().design())));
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
        return text().equals(loaded);
    }

    /** Goes up whenever code is loaded, which is when the scene should start again. */
    public int runs() {
        return runs;
    }

    /** How the scene stands to the code that is showing, or empty if there is nothing to say. */
    public String status() {
        if (busy) {
            return "Starting…";
        }
        return isLoaded() && !text().equals(loaded) ? "Changed since you ran it" : "";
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

    /** Loads the code into the scene, unless it cannot take even one step. */
    public void run() {
        studio.endStep();
        String code = text();
        if (code.length() > Exercise.LONGEST) {
            report(code, List.of(Trouble.at(0, Exercise.TOO_LONG)));
        } else if (!busy) {
            busy = true;
            report(code, List.of());
            tryOut(code, true);
        }
    }

    /** The jumper's card with the loaded code as its controller. Every change of a slider starts that code again. */
    public Simulator<JumperState> simulator() {
        Spec<JumperState> jumper = JumperSpec.SPEC;
        return new Simulator<>(
                Spec.builder("game-code", "Your code", this::model, Explainer.<JumperState>none())
                        .parameters(jumper.parameters().toArray(Parameter<?>[]::new))
                        .link(JumperSpec::keepDesignWhole)
                        .controls(Control.LEFT, Control.RIGHT, Control.JUMP)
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

    /** Takes what stopped the code in Play, which runs it as it is written now. */
    public void stoppedInPlay(List<Trouble> why) {
        report(text(), why);
    }

    @Override
    public void stopped(List<Trouble> why) {
        report(loaded == null ? text() : loaded, why);
    }

    /** The loaded code's arc. After a slider has moved it is the old one, until the new one has been found. */
    Optional<JumpArc> arc() {
        if (loaded != null
                && awaited == null
                && arcDesign != null
                && !arcDesign.equals(studio.game().design())) {
            tryOut(loaded, false);
        }
        return arc;
    }

    /** Forgets all about the last game's code, when another is opened. */
    void unload() {
        loaded = null;
        awaited = null;
        busy = false;
        arc = Optional.empty();
        printed.clear();
        report("", List.of());
    }

    private void start(Game started) {
        studio.replace(started);
        report("", List.of());
        if (isLoaded()) {
            run();
        }
    }

    private Model<JumperState> model(Settings settings) {
        if (loaded != null) {
            return studio.runner().play(loaded, settings, this);
        }
        Jumper jumper = Jumper.of(JumperSpec.tuning(settings));
        return new Jumper(jumper.tuning(), List.of(), jumper.start());
    }

    private void tryOut(String code, boolean thenLoad) {
        Object trial = new Object();
        awaited = trial;
        Settings design = studio.game().design();
        ArcTrial.run(studio.runner(), code, design, outcome -> {
            if (trial.equals(awaited)) {
                awaited = null;
                busy = false;
                tried(code, design, outcome, thenLoad);
            }
        });
    }

    private void tried(String code, Settings design, GameRunner.Outcome outcome, boolean thenLoad) {
        boolean starts = outcome.states().size() > 1;
        if (starts || !thenLoad) {
            loaded = code;
            runs += thenLoad ? 1 : 0;
            arc = ArcTrial.arcOf(outcome);
            // Code that loops would hold up the lab again at each move of a slider.
            arcDesign = outcome.troubles().isEmpty() ? design : null;
        }
        if (thenLoad || !outcome.troubles().isEmpty()) {
            // A line that crashed is worth knowing of now. Where the body went is better seen in the real level.
            report(
                    code,
                    outcome.troubles().stream()
                            .filter(trouble -> !starts || trouble.line() > 0)
                            .toList());
        }
        studio.changed();
    }

    private void report(String code, List<Trouble> found) {
        troubled = code;
        troubles = found;
        changed();
    }
}
