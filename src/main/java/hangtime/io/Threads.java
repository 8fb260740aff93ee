package hangtime.io;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/** Background threads whose failures are not lost, as those of futures and executors usually are. */
public final class Threads {
    private Threads() {}

    /** One thread, which does not keep the program alive. */
    public static ScheduledThreadPoolExecutor named(String name) {
        return new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "hangtime-" + name);
            thread.setDaemon(true);
            return thread;
        }) {
            @Override
            protected void afterExecute(Runnable task, @Nullable Throwable thrown) {
                if (task instanceof Future<?> future && future.isDone()) {
                    try {
                        future.get();
                    } catch (ExecutionException failure) {
                        report(failure);
                    } catch (InterruptedException | CancellationException calledOff) {
                        // Whoever stopped it knows.
                    }
                }
            }
        };
    }

    /** For work whose result nobody waits for. */
    public static void reportFailure(CompletableFuture<?> work) {
        var unused = work.whenComplete((result, failure) -> {
            if (failure != null) {
                report(failure);
            }
        });
    }

    /** For one of several steps, where the others still have to run. */
    public static void runOrReport(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException failure) {
            report(failure);
        }
    }

    /** Treats a failure as if nothing had caught it, while this thread carries on. */
    public static void report(Throwable failure) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
    }
}
