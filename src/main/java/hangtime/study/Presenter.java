package hangtime.study;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** State and commands for a view. The view passes on what the student does, and looks again when it is told to. */
public abstract class Presenter {
    private final Listeners listeners = new Listeners();

    /** Runs a listener now, and after every change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** Gives a watcher one part of the state now, and again whenever that part is different. */
    public <T> void watch(Supplier<T> part, Consumer<T> watcher) {
        onChangeOf(part, watcher);
        watcher.accept(part.get());
    }

    /** The same, without the first call. */
    public <T> void onChangeOf(Supplier<T> part, Consumer<T> watcher) {
        List<T> seen = new ArrayList<>(List.of(part.get()));
        listeners.add(() -> {
            T now = part.get();
            if (!now.equals(seen.set(0, now))) {
                watcher.accept(now);
            }
        });
    }

    /** For a view that this presenter outlives: the result removes the listeners from now until the next view's call. */
    public Runnable laterListeners() {
        return listeners.beginGroup();
    }

    /** Tells every listener to look again. One may add another as it does. */
    public void changed() {
        listeners.run();
    }
}
