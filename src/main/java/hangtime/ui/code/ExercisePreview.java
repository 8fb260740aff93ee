package hangtime.ui.code;

import hangtime.course.code.CheckResult;
import hangtime.course.code.ExerciseSimulator;
import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.course.task.Exercise;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.lab.Lab;
import hangtime.lab.LiveRun;
import hangtime.lab.Program;
import hangtime.text.Scale;
import hangtime.ui.sim.Bench;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Where an exercise's code is played: the card, with what the code prints beside it. */
public final class ExercisePreview extends VBox implements RunWatcher {
    private final Exercise exercise;
    private final Lab lab;
    private final SimView<?> sim;
    private final Console console = new Console();
    private final Label replaying = Widgets.growing(Widgets.label("", Feather.REPEAT));
    private final HBox banner;
    private final BiConsumer<String, List<Trouble>> stopped;
    private String code = "";

    /** The student's own settings, while a check's are in their place. */
    private @Nullable Settings own;

    /** If the code breaks down while it plays, {@code stopped} is told which code, and why. */
    public ExercisePreview(
            Exercise exercise,
            String lesson,
            ScreenContext context,
            Lifetime lifetime,
            BiConsumer<String, List<Trouble>> stopped) {
        this.exercise = exercise;
        this.stopped = stopped;
        lab = context.lab();
        sim = new SimView<>(exercise.sim(), lesson, context, lifetime);
        sim.bench().lock("Press Run to play your code here.");
        sim.bench().onFrame(console::refresh);
        replaying.setMaxWidth(Double.MAX_VALUE);
        Button back = Widgets.button("Back to the example", () -> play(code), "small");
        back.setMinWidth(USE_PREF_SIZE);
        banner = Styles.classed(new HBox(replaying, back), "line", "replaying");
        Styles.show(banner, false);
        getStyleClass().add("exercise-preview");
        setMinWidth(0);
        getChildren().addAll(banner, Styles.classed(new HBox(Widgets.growing(sim), console), "beside"));
    }

    public Bench<?> bench() {
        return sim.bench();
    }

    /** Plays some code under the student's own keys. */
    public void play(String newCode) {
        Settings settings =
                Objects.requireNonNullElse(own, sim.bench().experiment().settings());
        own = null;
        load(newCode, settings, exercise.sim().input());
    }

    /** Plays some code on the input, the constants and the step that a check used. */
    public void replay(String newCode, CheckResult check) {
        own = Objects.requireNonNullElse(own, sim.bench().experiment().settings());
        replaying.setText("Replaying “" + check.scenario().label() + "” at "
                + check.settings().show(ExerciseSimulator.RATE, Scale.PIXELS) + " steps a second");
        load(newCode, check.settings(), check.scenario().input());
    }

    @Override
    public void printed(String text, boolean fromTheStart) {
        console.print(text, fromTheStart);
    }

    @Override
    public void stopped(List<Trouble> troubles) {
        stopped.accept(code, troubles);
    }

    private void load(String newCode, Settings settings, Script input) {
        code = newCode;
        console.print("", true);
        ExerciseSimulator.Programs cast = LiveRun.of(
                lab, new Program(code, exercise.given()), new Program(exercise.solution(), exercise.given()), this);
        Styles.show(banner, own != null);
        sim.bench().setLocked(false);
        sim.bench().act(experiment -> {
            experiment.changeTo(experiment.spec().apply(settings, List.of(ExerciseSimulator.loading(cast))));
            experiment.clearTrails();
            experiment.playback().setPaused(false);
            experiment.launch(input);
        });
        Scroller.bringIntoView(this);
        sim.focusScene();
    }
}
