package hangtime.benchmark;

import hangtime.engine.Script;
import javafx.scene.control.TextArea;
import javafx.stage.Stage;

/** Opens the course from its folder, as its author would, and prints its share of a core in three idle states. */
public final class IdleProbe {
    private IdleProbe() {}

    public static void main(String[] args) {
        Probe.start(IdleProbe::run, "open", "lessons");
    }

    private static void run(Probe probe) throws InterruptedException {
        Stopwatch stopwatch = probe.stopwatch();
        stopwatch.awaitQuiet();
        // A teacher's course is checked once, in the background, when it is opened.
        Usage.awaitRest();
        System.out.println(Usage.percentOfACore());

        Stage stage = (Stage) probe.scene().getWindow();
        stopwatch.millisUntilWhole(() -> {
            stage.requestFocus();
            probe.press(".top-bar #notes");
        });
        double withCaret = Usage.percentOfACore();
        if (!Probe.ask(() -> probe.scene().getFocusOwner() instanceof TextArea area && area.isFocused())) {
            throw new IllegalStateException("There was no caret: another window has the keyboard.");
        }
        System.out.println(withCaret);

        stopwatch.millisUntilWhole(() -> probe.press(".top-bar #notes"));
        stopwatch.millisUntilWhole(() -> probe.card(".page").bench().act(experiment -> {
            experiment.launch(Script.EMPTY);
            experiment.playback().setSlowdown(100);
        }));
        Probe.onFx(() -> stage.setIconified(true));
        System.out.println(Usage.percentOfACore());
    }
}
