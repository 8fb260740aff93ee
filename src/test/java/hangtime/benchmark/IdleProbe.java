package hangtime.benchmark;

import hangtime.engine.Script;
import javafx.scene.control.TextArea;
import javafx.stage.Stage;

/** Prints the real window's share of a core: minimised, or with a course's folder open and then with a caret too. */
public final class IdleProbe {
    private IdleProbe() {}

    public static void main(String[] args) {
        if (args[0].equals("minimised")) {
            Probe.start(IdleProbe::minimised);
        } else {
            Probe.start(IdleProbe::authoring, "open", "lessons");
        }
    }

    private static void authoring(Probe probe) throws InterruptedException {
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
    }

    private static void minimised(Probe probe) throws InterruptedException {
        Stopwatch stopwatch = probe.stopwatch();
        Stage stage = (Stage) probe.scene().getWindow();
        stopwatch.awaitQuiet();
        stopwatch.millisUntilWhole(() -> probe.card(".page").presenter().act(experiment -> {
            experiment.launch(Script.EMPTY);
            experiment.playback().setSlowdown(100);
        }));
        Probe.onFx(() -> stage.setIconified(true));
        Usage.awaitRest();
        System.out.println(Usage.percentOfACore());
    }
}
