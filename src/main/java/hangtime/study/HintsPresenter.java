package hangtime.study;

import java.util.List;

/** Hints that are given one at a time, and hidden again after the last. */
public final class HintsPresenter extends Presenter {
    private final List<String> hints;
    private int given;

    HintsPresenter(List<String> hints) {
        this.hints = hints;
    }

    public boolean hasAny() {
        return !hints.isEmpty();
    }

    public List<String> shown() {
        return hints.subList(0, given);
    }

    public void next() {
        given = (given + 1) % (hints.size() + 1);
        changed();
    }

    /** What {@link #next} would do. */
    public String offer() {
        if (given < hints.size()) {
            return given == 0 ? "Hint" : "Another hint";
        }
        return given == 1 ? "Hide the hint" : "Hide the hints";
    }
}
