package hangtime.ui.studio;

import hangtime.engine.Settings;
import hangtime.io.Threads;
import hangtime.levels.TileLevel;
import hangtime.studio.search.Reach;
import hangtime.studio.search.RouteSearch;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.widgets.Lifetime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Keeps a search going on a thread of its own, and starts it again whenever the design or the level changes. */
final class Searcher {
    /** A drag changes the design in every frame, and only where it pauses is worth searching. */
    private static final long PAUSE_MILLIS = 120;

    /** While something is moving, the search works for this long and then rests for four times as long. */
    private static final long STINT_NANOS = 3_000_000;

    private static final long MOVING_NANOS = 150_000_000;

    private final StudioPresenter studio;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final ScheduledThreadPoolExecutor thread = Threads.named("search");

    private AtomicBoolean cancelled = new AtomicBoolean();
    private @Nullable Reach reach;
    private volatile long lastFrame = System.nanoTime() - MOVING_NANOS;

    /** Only the search's thread touches this. */
    private long stintBegan;

    Searcher(StudioPresenter studio, Lifetime lifetime) {
        this.studio = studio;
        studio.onChange(this::restart);
        lifetime.add(() -> {
            cancel();
            thread.shutdownNow();
        });
    }

    /** What has been found for the present settings, if anything has yet. */
    Optional<Reach> reach() {
        return Optional.ofNullable(reach);
    }

    Subscription onChange(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Says that the scene is moving. On two cores, a search at full speed would take its frames. */
    void giveWay() {
        lastFrame = System.nanoTime();
    }

    void cancel() {
        cancelled.set(true);
    }

    void restart() {
        cancel();
        AtomicBoolean own = new AtomicBoolean();
        Settings settings = studio.settings();
        cancelled = own;
        reach = null;
        // This is called while the settings are being handed round, so the listeners hear once that is over.
        Platform.runLater(() -> listeners.forEach(Runnable::run));
        Consumer<Reach> report = found -> Platform.runLater(() -> {
            if (own.equals(cancelled)) {
                reach = found;
                listeners.forEach(Runnable::run);
            }
        });
        if (studio.level() instanceof TileLevel && !thread.isShutdown()) {
            var unused = thread.schedule(
                    () -> report.accept(new RouteSearch(settings).run(() -> restThenAsk(own), report)),
                    PAUSE_MILLIS,
                    TimeUnit.MILLISECONDS);
        }
    }

    private boolean restThenAsk(AtomicBoolean isCancelled) {
        long now = System.nanoTime();
        if (now - lastFrame < MOVING_NANOS && now - stintBegan > STINT_NANOS) {
            LockSupport.parkNanos(4 * STINT_NANOS);
            stintBegan = System.nanoTime();
        }
        return isCancelled.get();
    }
}
