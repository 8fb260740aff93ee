package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.io.Threads;
import hangtime.ui.widgets.FramePulse;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FaultWindowTest extends WindowTest {
    private Thread.UncaughtExceptionHandler before;

    @BeforeEach
    void guardTheWindow() throws IOException {
        openLessons("```sim\n{id: throw, use: launch}\n```\n", "The second lesson.");
        before = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler(app.faultGuard());
    }

    @AfterEach
    void unguard() {
        Thread.setDefaultUncaughtExceptionHandler(before);
    }

    @Test
    void aSceneThatFailsIsLoggedOnceAndTheOthersPlayOn() throws IOException {
        interact(() -> pulse.add(new FramePulse.Animation() {
            @Override
            public boolean wantsFrames() {
                return true;
            }

            @Override
            public void frame(long elapsedNanos) {
                throw new IllegalStateException("broken on purpose");
            }
        }));
        click("Launch");
        settle();
        assertThat(textOf(find(".news-bar")))
                .contains("not your fault", "hangtime.log")
                .doesNotContain("Exception");
        assertThat(Files.readString(data().resolve("hangtime.log"))).containsOnlyOnce("broken on purpose");
        assertThat(distance(experiment(page()))).isPositive();
        click("#next-lesson");
        assertThat(textOf(page())).contains("The second lesson.");
    }

    @Test
    void aFailureInTheBackgroundIsNotLost() {
        var thread = Threads.named("test");
        thread.execute(() -> {
            throw new IllegalStateException("broken in the background");
        });
        awaitText("not your fault");
        thread.shutdown();
        assertThat(data().resolve("hangtime.log")).content().contains("broken in the background");
    }

    private static <S extends Motion> double distance(Experiment<S> experiment) {
        return experiment.position(experiment.runners().get(0)).x();
    }
}
