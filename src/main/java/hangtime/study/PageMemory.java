package hangtime.study;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What a student has asked one lesson's page to show. It outlasts the page, and is never saved. */
public final class PageMemory {
    /** The ids of the predictions whose explanations are shown anyway. */
    final Set<String> unveiled = new HashSet<>();

    private final Map<String, Integer> hintsShown = new HashMap<>();

    /** Shows as many hints as this task last had, and keeps count from now on. */
    void keep(String task, HintsPresenter hints) {
        for (int shown = hintsShown.getOrDefault(task, 0); shown > 0; shown--) {
            hints.next();
        }
        keepAfresh(task, hints);
    }

    /** Keeps count of a task's new hints, in place of its old ones. */
    void keepAfresh(String task, HintsPresenter hints) {
        hints.watch(() -> hints.shown().size(), shown -> hintsShown.put(task, shown));
    }
}
