package hangtime.studio;

import hangtime.engine.Settings;
import hangtime.levels.Level;
import hangtime.sims.jumper.JumperSpec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The studio's settings, level included, with undo. Everything that one drag or key press changes is one step. */
public final class History {
    private static final int STEPS_KEPT = 200;

    private final Deque<Settings> past = new ArrayDeque<>();
    private final Deque<Settings> future = new ArrayDeque<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private Settings now;
    private boolean inGesture;

    public History(Settings first) {
        now = first;
    }

    public Settings now() {
        return now;
    }

    public Level level() {
        return now.get(JumperSpec.LEVEL);
    }

    /** Runs a listener now, and after each change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /**
     * Takes new settings.
     *
     * @throws BadInputException if they cannot go together, and then nothing has changed
     */
    public void change(Settings changed) {
        if (changed.equals(now)) {
            return;
        }
        JumperSpec.SPEC.model(changed);
        if (!inGesture) {
            past.push(now);
        }
        if (past.size() > STEPS_KEPT) {
            past.removeLast();
        }
        inGesture = true;
        future.clear();
        show(changed);
    }

    /** The next change will be a step of its own. */
    public void endGesture() {
        inGesture = false;
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    private void travel(Deque<Settings> toward, Deque<Settings> behind) {
        if (!toward.isEmpty()) {
            behind.push(now);
            inGesture = false;
            show(toward.pop());
        }
    }

    private void show(Settings shown) {
        now = shown;
        listeners.forEach(Runnable::run);
    }
}
