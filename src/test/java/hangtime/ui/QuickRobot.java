package hangtime.ui;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;
import org.testfx.service.query.PointQuery;
import org.testfx.util.WaitForAsyncUtils;

/**
 * TestFX's robot without its sleeps, which are 50 ms for each event. It waits for JavaFX itself, and for no other
 * thread: a test must await whatever is done in the background.
 */
class QuickRobot extends FxRobot {
    /** How long a chain of {@code runLater} calls is followed. */
    private static final int TURNS = 5;

    @Override
    public FxRobot interact(Runnable work) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
        return awaitEvents();
    }

    @Override
    public <T> FxRobot interact(Callable<T> work) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
        return awaitEvents();
    }

    @Override
    public FxRobot moveTo(PointQuery point, Motion motion) {
        robotContext().getMouseRobot().moveNoWait(point.query());
        return awaitEvents();
    }

    @Override
    public FxRobot clickOn(PointQuery point, Motion motion, MouseButton... buttons) {
        moveTo(point, motion);
        robotContext().getMouseRobot().pressNoWait(buttons);
        return release(buttons);
    }

    @Override
    public FxRobot release(MouseButton... buttons) {
        robotContext().getMouseRobot().releaseNoWait(buttons);
        return awaitPulse();
    }

    @Override
    public FxRobot press(KeyCode... keys) {
        for (KeyCode key : keys) {
            robotContext().getKeyboardRobot().pressNoWait(key);
            awaitEvents();
        }
        return this;
    }

    @Override
    public FxRobot release(KeyCode... keys) {
        robotContext().getKeyboardRobot().releaseNoWait(keys);
        return awaitPulse();
    }

    @Override
    public FxRobot push(KeyCode... keys) {
        press(keys);
        for (int key = keys.length - 1; key >= 0; key--) {
            robotContext().getKeyboardRobot().releaseNoWait(keys[key]);
        }
        return awaitPulse();
    }

    @Override
    public FxRobot write(String text) {
        Scene scene = listTargetWindows().stream()
                .filter(Window::isFocused)
                .findFirst()
                .orElseGet(this::targetWindow)
                .getScene();
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            KeyCode key = letter == '\n' ? KeyCode.ENTER : letter == '\t' ? KeyCode.TAB : KeyCode.UNDEFINED;
            robotContext().getBaseRobot().typeKeyboard(scene, key, String.valueOf(letter));
            awaitEvents();
        }
        return awaitPulse();
    }

    /** Lets JavaFX run one pulse of its own, in which it lays out the windows and moves the focus. */
    FxRobot awaitPulse() {
        awaitEvents();
        CompletableFuture<Void> begun = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                begun.complete(null);
            }
        }.start());
        begun.join();
        return awaitEvents();
    }

    private FxRobot awaitEvents() {
        for (int turn = 0; turn < TURNS; turn++) {
            CompletableFuture.runAsync(() -> {}, Platform::runLater).join();
        }
        return this;
    }
}
