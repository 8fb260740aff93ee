package hangtime.ui.widgets;

import hangtime.io.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.animation.AnimationTimer;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The window's one animation timer. It runs only while something in view is moving. */
public final class FramePulse {
    /** Something that changes from frame to frame. */
    public interface Animation {
        /** Whether it is in view and has something to do. */
        boolean wantsFrames();

        void frame(long elapsedNanos);
    }

    private final List<Animation> animations = new CopyOnWriteArrayList<>();
    private final List<Animation> chores = new CopyOnWriteArrayList<>();
    private final List<Runnable> heldBack = new ArrayList<>();
    private final @Nullable AnimationTimer timer;
    private volatile boolean running;
    private boolean opened;
    private boolean hidden;
    private long lastFrame;

    private FramePulse(boolean timed) {
        timer = !timed
                ? null
                : new AnimationTimer() {
                    @Override
                    public void handle(long now) {
                        long elapsed = lastFrame == 0 ? 0 : now - lastFrame;
                        lastFrame = now;
                        frame(elapsed);
                    }
                };
    }

    public static FramePulse ofScreen() {
        return new FramePulse(true);
    }

    /** A pulse whose frames come only from calls to {@link #frame}. */
    public static FramePulse drivenByHand() {
        return new FramePulse(false);
    }

    /** Runs something now or, while the window is still opening, just after its first frame. */
    public void afterFirstFrame(Runnable action) {
        if (opened) {
            action.run();
        } else {
            heldBack.add(action);
        }
    }

    /** Says that the first frame is on the screen. Nothing moves until then. */
    public void open() {
        opened = true;
        heldBack.forEach(Threads::runOrReport);
        heldBack.clear();
        wake();
    }

    public Subscription add(Animation animation) {
        return addTo(animations, animation);
    }

    /** Adds work that can wait, and so gets only the frames in which nothing is moving. */
    public Subscription addChore(Animation chore) {
        return addTo(chores, chore);
    }

    /** Stops everything while the window is minimised. */
    public void setHidden(boolean isHidden) {
        hidden = isHidden;
        wake();
    }

    /** Any thread may ask, so that background work can give way. */
    public boolean isRunning() {
        return running;
    }

    /** Call this when something may have begun to move, or come into view. */
    public void wake() {
        if (opened && !running) {
            running = true;
            lastFrame = 0;
            if (timer != null) {
                timer.start();
            }
        }
    }

    public void frame(long elapsedNanos) {
        if (hidden || !(serve(animations, elapsedNanos) || serve(chores, elapsedNanos))) {
            running = false;
            if (timer != null) {
                timer.stop();
            }
        }
    }

    private Subscription addTo(List<Animation> list, Animation animation) {
        list.add(animation);
        wake();
        return () -> list.remove(animation);
    }

    @SuppressWarnings("ModifyCollectionInEnhancedForLoop") // The lists are copied on write.
    private static boolean serve(List<Animation> list, long elapsedNanos) {
        boolean served = false;
        for (Animation animation : list) {
            try {
                if (animation.wantsFrames()) {
                    animation.frame(elapsedNanos);
                    served = true;
                }
            } catch (RuntimeException | StackOverflowError fault) {
                // It would fail again in every frame, and starve those after it.
                list.remove(animation);
                Threads.report(fault);
            }
        }
        return served;
    }
}
