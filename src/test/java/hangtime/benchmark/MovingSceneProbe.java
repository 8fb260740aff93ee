package hangtime.benchmark;

import hangtime.course.Course;
import hangtime.course.files.Yaml;
import hangtime.course.sim.SimReader;
import hangtime.engine.Control;
import hangtime.engine.Experiment;
import hangtime.engine.Script;
import hangtime.io.course.DesktopFiles;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Prints the frame times of a bare ball, a throw and a run through a level, each of which fills a 1920 × 1080 window. */
public final class MovingSceneProbe {
    private static final int ROUNDS = 5;
    private static final int WARMING = 30;
    private static final int FRAMES = 90;
    private static final long SIXTIETH = TimeUnit.SECONDS.toNanos(1) / 60;
    private static final String LONG_LEVEL = "level: |\n"
            + ("  " + ".".repeat(200) + "\n").repeat(12)
            + "  " + "......###.".repeat(20) + "\n"
            + ("  " + ".".repeat(200) + "\n").repeat(3)
            + "  " + ".".repeat(40) + "S" + ".".repeat(159) + "\n";

    private final ScreenContext context = Stand.context(Course.read(DesktopFiles.builtIn()), FramePulse.drivenByHand());
    private final Lifetime lifetime = new Lifetime();
    private final Scene scene = new Scene(new Pane(), 1920, 1080);

    private MovingSceneProbe() {
        Stage stage = new Stage();
        stage.setScene(scene);
        stage.setMinWidth(1920);
        stage.setMinHeight(1080);
        Styles.apply(scene, context.look().getValue());
        stage.show();
        context.pulse().open();
    }

    public static void main(String[] args) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> System.exit(1));
        System.setProperty("prism.disableRegionCaching", "true");
        Platform.startup(() -> {});
        Styles.loadFonts();
        MovingSceneProbe probe = Probe.ask(MovingSceneProbe::new);
        List<Supplier<IntConsumer>> scenes = List.of(
                probe::bareBall,
                () -> probe.card("use: launch\npreset: moon", throwing -> throwing.launch(Script.EMPTY)),
                () -> probe.card("use: jumper\n" + LONG_LEVEL, running -> running.press(Control.RIGHT, true)));
        List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int round = 0; round < ROUNDS; round++) {
            for (int which = 0; which < scenes.size(); which++) {
                times.get(which).add(frameMillis(Probe.ask(scenes.get(which))));
            }
        }
        times.forEach(rounds -> System.out.println(Report.median(rounds)));
        System.exit(0);
    }

    private IntConsumer bareBall() {
        Canvas canvas = new Canvas(1920, 1080);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        scene.setRoot(new Group(canvas));
        return frame -> {
            graphics.clearRect(0, 0, 1920, 1080);
            graphics.fillOval(100 + 10 * frame, 500, 30, 30);
        };
    }

    /** Each frame moves it on by a sixtieth of a second, so that it shows the same pictures at any speed. */
    private IntConsumer card(String yaml, Consumer<Experiment<?>> start) {
        lifetime.end();
        SimView<?> card = new SimView<>(SimReader.read(Yaml.parse("sim block", yaml, 1)), "", context, lifetime);
        scene.setRoot(Styles.classed(new StackPane(card), "shell"));
        card.presenter().act(start::accept);
        return frame -> {
            context.pulse().frame(SIXTIETH);
            if (!card.presenter().experiment().isMoving()) {
                System.exit(1);
            }
        };
    }

    private static double frameMillis(IntConsumer drawing) {
        CompletableFuture<Double> mean = new CompletableFuture<>();
        Probe.onFx(() -> new AnimationTimer() {
            private int frame;
            private long began;

            @Override
            public void handle(long now) {
                drawing.accept(frame++);
                if (frame == WARMING) {
                    began = System.nanoTime();
                } else if (frame == WARMING + FRAMES) {
                    stop();
                    mean.complete((System.nanoTime() - began) / 1e6 / FRAMES);
                }
            }
        }.start());
        return mean.orTimeout(2, TimeUnit.MINUTES).join();
    }
}
