package hangtime.ui.shell;

import hangtime.store.FaultLog;
import hangtime.text.BadInputException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** Logs an exception that nothing expected, and says so calmly at the foot of the window. */
final class FaultGuard implements Thread.UncaughtExceptionHandler {
    /** A fault in layout comes again with every frame, and must not fill the disk or keep the message from closing. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final App app;
    private final Map<String, Long> lastSeen = new HashMap<>();

    FaultGuard(App app) {
        this.app = app;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        if (isRepeat(fault)) {
            return;
        }
        String message = fault instanceof BadInputException bad
                ? bad.reason()
                : "Something went wrong in Hangtime, and it is not your fault. You can carry on. "
                        + FaultLog.record(fault, app.workspace().store().folder());
        Platform.runLater(() -> app.complain(message));
    }

    private synchronized boolean isRepeat(Throwable fault) {
        long now = System.nanoTime();
        lastSeen.values().removeIf(then -> now - then > QUIET_NANOS);
        return lastSeen.put(fault.getClass() + Arrays.toString(fault.getStackTrace()), now) != null;
    }
}
