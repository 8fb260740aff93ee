package hangtime.ui.shell;

import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Jvm;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** Gives the heap's spare room back while the student is reading. Left alone, the JVM would take a quarter of the computer's memory. */
final class SpareMemory {
    /** Less is not worth a collection, which stops the window for a tenth of a second. */
    private static final long WORTH_RETURNING = 48L << 20;

    private static final long REST_MILLIS = 1000;

    private final FramePulse pulse;
    private int rests;
    private long heapAfterReturning = -WORTH_RETURNING;

    private SpareMemory(FramePulse pulse) {
        this.pulse = pulse;
    }

    static void returnWhenIdle(FramePulse pulse) {
        pulse.whenIdle(new SpareMemory(pulse)::cameToRest);
    }

    private void cameToRest() {
        int rest = ++rests;
        if (Runtime.getRuntime().totalMemory() > heapAfterReturning + WORTH_RETURNING) {
            CompletableFuture.delayedExecutor(REST_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
                    .execute(() -> {
                        if (rest == rests && !pulse.isRunning()) {
                            Jvm.returnSpareMemory();
                            heapAfterReturning = Runtime.getRuntime().totalMemory();
                        }
                    });
        }
    }
}
