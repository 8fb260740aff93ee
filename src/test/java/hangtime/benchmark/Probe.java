package hangtime.benchmark;

import hangtime.Main;
import hangtime.ui.sim.SimView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** The real window, driven from another thread. */
record Probe(Scene scene) {
    interface Work {
        void run() throws Exception;
    }

    interface Driver {
        void use(Probe probe) throws Exception;
    }

    /** Runs Hangtime with these arguments, and hands its window to a driver once the outline is there. */
    static void start(Driver driver, String... args) {
        drive(() -> driver.use(find("#journal")));
        Main.main(args);
    }

    /** Does some work on a thread of its own, and then ends the process. */
    static void drive(Work work) {
        new Thread(() -> {
                    try {
                        work.run();
                        System.exit(0);
                    } catch (Exception failure) {
                        failure.printStackTrace();
                        System.exit(1);
                    }
                })
                .start();
    }

    /** Returns once the window has something that matches {@code ready}. */
    static Probe open(String lesson, String ready) throws IOException, InterruptedException {
        Path home = Path.of(System.getProperty("user.home"));
        Path file = Files.writeString(home.resolve("probe.md"), lesson);
        new Thread(() -> Main.main(new String[] {"open", file.toString(), "--data-dir", home.toString()})).start();
        return find(ready);
    }

    private static Probe find(String ready) throws InterruptedException {
        Optional<Scene> found = Optional.empty();
        while (found.isEmpty()) {
            Thread.sleep(3000);
            found = Window.getWindows().isEmpty()
                    ? found
                    : ask(() -> Window.getWindows().stream()
                            .map(Window::getScene)
                            .filter(any -> any.lookup(ready) != null)
                            .findFirst());
        }
        return new Probe(found.get());
    }

    static <T> T ask(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static void onFx(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    Stopwatch stopwatch() {
        return ask(() -> new Stopwatch(scene));
    }

    void press(String selector) {
        ((ButtonBase) scene.lookup(selector)).fire();
    }

    /** For what acts as a button without being one. */
    void click(String selector) {
        scene.lookup(selector)
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
    }

    ButtonBase button(String text) {
        scene.getRoot().applyCss();
        return Stream.of(".button", ".toggle-button")
                .flatMap(kind -> scene.getRoot().lookupAll(kind).stream())
                .map(ButtonBase.class::cast)
                .filter(button -> text.equals(button.getText()))
                .findFirst()
                .orElseThrow();
    }

    SimView<?> card(String within) {
        return (SimView<?>) scene.lookup(within).lookup(".sim-card");
    }

    /** Counts frames up to the first that has been laid out with something true. */
    int framesUntil(BooleanSupplier shown) {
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
}
