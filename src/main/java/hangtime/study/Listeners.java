package hangtime.study;

import java.util.ArrayList;
import java.util.List;

/** Listeners in groups, so that a view can take its own away without touching anyone else's. */
final class Listeners {
    private final List<List<Runnable>> groups = new ArrayList<>(List.of(new ArrayList<>()));

    /** It joins the newest group that has not been removed. */
    void add(Runnable listener) {
        groups.get(groups.size() - 1).add(listener);
    }

    /** Begins a group, and returns what removes it. */
    @SuppressWarnings("ReferenceEquality") // Two empty groups are equal.
    Runnable beginGroup() {
        List<Runnable> group = new ArrayList<>();
        groups.add(group);
        return () -> groups.removeIf(any -> any == group);
    }

    /** One may add another as it runs. */
    void run() {
        List<Runnable> all = new ArrayList<>();
        groups.forEach(all::addAll);
        all.forEach(Runnable::run);
    }
}
