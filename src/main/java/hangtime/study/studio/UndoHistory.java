package hangtime.study.studio;

import java.util.ArrayDeque;
import java.util.Deque;

/** The states that one game has been in, behind and ahead of the present one. */
final class UndoHistory<T> {
    private static final int STEPS_KEPT = 200;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();

    /** Notes a state that a change is about to replace. */
    void remember(T left) {
        past.push(left);
        future.clear();
        if (past.size() > STEPS_KEPT) {
            past.removeLast();
        }
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    T undo(T left) {
        future.push(left);
        return past.pop();
    }

    T redo(T left) {
        past.push(left);
        return future.pop();
    }
}
