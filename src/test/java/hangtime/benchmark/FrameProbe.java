package hangtime.benchmark;

import hangtime.course.Course;
import hangtime.course.files.Yaml;
import hangtime.course.sim.SimReader;
import hangtime.engine.Assignment;
import hangtime.engine.Control;
import hangtime.engine.Parameter;
import hangtime.engine.Script;
import hangtime.engine.StepClock;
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
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** Plays real simulator cards in a 1920 × 1080 window, and prints two frame times and two heap sizes. */
public final class FrameProbe {
    private static final int ROUNDS = 5;
    private static final int FRAMES = 80;
    private static final int TRAILS = 200;
    private static final long QUARTER_SECOND = StepClock.NANOS_PER_SECOND / 4;

    private final FramePulse pulse = FramePulse.ofScreen();
    private final Lifetime lifetime = new Lifetime();
    private final VBox root = new VBox();
    private final ScreenContext context;

    private FrameProbe() {
        context = Stand.context(Course.read(DesktopFiles.builtIn()), pulse);
        Stage stage = new Stage();
        stage.setScene(new Scene(root, 1920, 1080));
        stage.setMinWidth(1920);
        stage.setMinHeight(1080);
        Styles.apply(stage.getScene(), context.look().getValue());
        stage.show();
        pulse.open();
    }

    public static void main(String[] args) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> System.exit(1));
        Platform.startup(() -> {});
        Styles.loadFonts();
        FrameProbe probe = Probe.ask(FrameProbe::new);
        List<Double> plain = new ArrayList<>();
        List<Double> busy = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            plain.add(probe.frameMillis(1, "[]"));
            busy.add(probe.frameMillis(TRAILS, "[plot, velocity, acceleration, forces]"));
        }
        System.out.println(Report.median(plain));
        System.out.println(Report.median(busy));
        probe.playForAnHour();
        System.exit(0);
    }

    /** The mean time from frame to frame while the last of some throws on Pluto is in the air. */
    private double frameMillis(int trails, String instruments) {
        CompletableFuture<Double> mean = new CompletableFuture<>();
        Probe.ask(() -> {
            SimView<?> card = show("use: launch\npreset: pluto\nshow: " + instruments);
            Parameter<?> speed = card.presenter().card().spec().parameter("speed");
            for (int earlier = trails; earlier >= 0; earlier--) {
                Assignment<?> slower = Assignment.parse(speed, String.valueOf(500 - earlier));
                card.presenter().act(experiment -> {
                    experiment.change(List.of(slower));
                    experiment.launch(Script.EMPTY);
                });
            }
            // Frames come as fast as they can, so both scenes are timed over the same part of the throw.
            card.presenter()
                    .act(experiment -> IntStream.range(0, 28).forEach(frame -> experiment.advance(QUARTER_SECOND)));
            card.presenter().experiment().playback().setSlowdown(10);
            List<Long> times = new ArrayList<>();
            card.presenter().onFrame(() -> {
                times.add(System.nanoTime());
                if (times.size() == FRAMES + 10) {
                    mean.complete((times.get(FRAMES + 9) - times.get(9)) / 1e6 / FRAMES);
                }
            });
            return card;
        });
        return mean.orTimeout(1, TimeUnit.MINUTES).join();
    }

    /** A jump every second, with the timeline and plots open, in frames of a quarter of a second. */
    private void playForAnHour() {
        SimView<?> card = Probe.ask(() -> show("use: jumper\nshow: [time, timeline, plot, velocity]"));
        for (int minute = 1; minute <= 60; minute++) {
            Probe.ask(() -> {
                for (int quarter = 0; quarter < 4 * 60; quarter++) {
                    boolean jumping = quarter % 4 == 0;
                    boolean left = quarter % 16 < 8;
                    card.presenter().act(experiment -> {
                        experiment.press(Control.JUMP, jumping);
                        experiment.press(Control.LEFT, left);
                        experiment.press(Control.RIGHT, !left);
                    });
                    card.frame(QUARTER_SECOND);
                }
                return card;
            });
            if (minute == 6 || minute == 60) {
                System.out.println(Usage.heapMegabytes());
            }
        }
    }

    private SimView<?> show(String yaml) {
        lifetime.end();
        SimView<?> card = new SimView<>(SimReader.read(Yaml.parse("sim block", yaml, 1)), "", context, lifetime);
        root.getChildren().setAll(card);
        return card;
    }
}
