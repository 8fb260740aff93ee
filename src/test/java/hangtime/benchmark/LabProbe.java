package hangtime.benchmark;

import hangtime.Main;
import hangtime.engine.Control;
import hangtime.engine.Experiment;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Scroller;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;

/**
 * Opens an exercise in the real window. It prints the milliseconds from a press of Run on freshly edited code to the
 * end of the first frame that has a step of it, and then the most frames that a key took to move the built-in jumper,
 * and the student's.
 */
public final class LabProbe {
    static final String CODE = "void step(Body body, Buttons buttons, double dt) {"
            + " if (buttons.jumpPressed && body.grounded) { body.vy = -JUMP_SPEED; }"
            + " body.vx = buttons.right ? 60 : 0; body.vy += GRAVITY * dt; body.move(dt); }";

    private static final String LESSON = """
            ```exercise
            id: e
            ask: Jump.
            given: [gravity, jump-speed]
            starter: "%1$s"
            solution: "%1$s"
            checks: [{label: A}]
            ```

            ```sim
            id: s
            use: jumper
            set: {run-speed: 60}
            ```
            """.formatted(CODE);

    private static final int ROUNDS = 9;
    private static final int PRESSES = 40;

    private final Scene scene;

    private LabProbe(Scene scene) {
        this.scene = scene;
    }

    public static void main(String[] args) throws Exception {
        Path home = Path.of(System.getProperty("user.home"));
        Path lesson = Files.writeString(home.resolve("lab.md"), LESSON);
        new Thread(() -> Main.main(new String[] {"open", lesson.toString(), "--data-dir", home.toString()})).start();
        Scene scene = null;
        while (scene == null) {
            Thread.sleep(3000);
            scene = onFx(() -> Window.getWindows().stream()
                    .map(Window::getScene)
                    .filter(any -> any.lookup("#s .key-hints") != null)
                    .findFirst()
                    .orElse(null));
        }
        new LabProbe(scene).measure();
    }

    private void measure() throws Exception {
        onFx(() -> fire(".run") && fire(".consent .row > .button", 1));
        framesUntil(() -> steps("#e") > 0);
        List<Double> times = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            String edited = CODE + " double edit" + round + ";";
            onFx(() -> {
                ((CodeArea) scene.lookup(".code-area")).replaceText(edited);
                return true;
            });
            Thread.sleep(2500);
            Object earlier = onFx(() -> experiment("#e").runners());
            long began = System.nanoTime();
            onFx(() -> fire(".run"));
            framesUntil(() -> !experiment("#e").runners().equals(earlier) && steps("#e") > 0);
            // The next pulse begins once that frame has been painted.
            framesUntil(() -> true);
            times.add((System.nanoTime() - began) / 1e6);
        }
        System.out.println(Report.median(times));
        double own = keyDelay("#e");
        System.out.println(keyDelay("#s"));
        System.out.println(own);
    }

    private double keyDelay(String card) throws Exception {
        onFx(() -> {
            Scroller.bringIntoView(scene.lookup(card + " .scene"));
            return true;
        });
        int most = 0;
        for (int press = 0; press < PRESSES; press++) {
            boolean down = press % 2 == 0;
            Thread.sleep(100);
            onFx(() -> {
                view(card).bench().act(experiment -> experiment.press(Control.RIGHT, down));
                return true;
            });
            most = Math.max(
                    most,
                    framesUntil(() -> (experiment(card).runners().get(0).state().vx() > 0) == down));
        }
        return most;
    }

    private int framesUntil(BooleanSupplier shown) {
        CompletableFuture<Integer> frames = new CompletableFuture<>();
        Platform.runLater(() -> {
            scene.addPostLayoutPulseListener(new Runnable() {
                private int count;

                @Override
                public void run() {
                    count++;
                    if (shown.getAsBoolean()) {
                        scene.removePostLayoutPulseListener(this);
                        frames.complete(count);
                    }
                    Platform.requestNextPulse();
                }
            });
            Platform.requestNextPulse();
        });
        return frames.join();
    }

    private boolean fire(String button) {
        return fire(button, 0);
    }

    private boolean fire(String buttons, int which) {
        ((Button) scene.lookup(buttons).getParent().getChildrenUnmodifiable().get(which)).fire();
        return true;
    }

    private SimView<?> view(String card) {
        return (SimView<?>) scene.lookup(card).lookup(".sim-card");
    }

    private Experiment<?> experiment(String card) {
        return view(card).bench().experiment();
    }

    private long steps(String card) {
        return experiment(card).playback().lead().now().step();
    }

    private static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
