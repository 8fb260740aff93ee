import hangtime.Main;
import hangtime.cli.Commands;
import hangtime.lab.child.JavaCompiler;
import hangtime.lab.child.Source;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.stage.Window;

/** Opens the first lesson and closes it again, so that the build can list the classes that are worth sharing. */
public final class Rehearsal {
    private static final long QUIET_SECONDS = 3;

    private Rehearsal() {}

    public static void main(String[] args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Commands.run(new String[] {"simulate", "jumper"}, nowhere, nowhere);
        compileAnExercise();
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(Rehearsal::closeWhenQuiet);
            }
        });
        Main.main(new String[0]);
    }

    /** The code lab's child JVM uses the same archive, but its classes would not be listed from there. */
    private static void compileAnExercise() {
        String code = "void step(Body body, Buttons buttons, double dt) { if (buttons.jump) { body.vy += dt; } }";
        new JavaCompiler().compile(new Source(code, List.of()));
    }

    private static void closeWhenQuiet(Window window) {
        Semaphore frames = new Semaphore(0);
        window.getScene().addPostLayoutPulseListener(frames::release);
        new Thread(() -> {
                    try {
                        frames.acquire();
                        while (frames.tryAcquire(QUIET_SECONDS, TimeUnit.SECONDS)) {
                            // The page is still being built.
                        }
                    } catch (InterruptedException stopped) {
                        Thread.currentThread().interrupt();
                    }
                    Platform.runLater(window::hide);
                })
                .start();
    }
}
