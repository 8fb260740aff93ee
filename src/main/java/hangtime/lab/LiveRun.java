package hangtime.lab;

import static java.util.Objects.requireNonNull;

import hangtime.course.code.ExerciseSimulator;
import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.engine.Buttons;
import hangtime.engine.Model;
import hangtime.lab.child.Frame;
import hangtime.lab.child.Reply;
import hangtime.lab.child.Request;
import hangtime.sims.jumper.controller.JumperState;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A program in the child JVM as a model. A step is asked for in {@link #isReady}, and never waited on for long. */
public final class LiveRun implements Model<JumperState> {
    /** A step takes a fraction of this. A slower one holds the run up, and not the window. */
    private static final long PATIENCE_MILLIS = 4;

    /** A program's fields cannot be seen, so it counts as at rest once nothing has changed for this many seconds. */
    private static final int QUIET_SECONDS = 2;

    private static final RunWatcher NOBODY = new RunWatcher() {
        @Override
        public void printed(String text, boolean fromTheStart) {}

        @Override
        public void stopped(List<Trouble> troubles) {}
    };

    private final Lab lab;
    private final Request.Start program;
    private final JumperState start;
    private final FrameStates states;
    private final RunWatcher watcher;

    /**
     * A character for each step that has been asked for. It is replaced when the run is wound back, and left alone while
     * a step is out, when the lab's thread may read it.
     */
    private StringBuilder input = new StringBuilder();

    private @Nullable CompletableFuture<Reply> asked;
    private @Nullable Frame ready;
    private long quietSince;
    private boolean failed;

    LiveRun(Lab lab, Request.Start program, JumperState start, RunWatcher watcher) {
        this.lab = lab;
        this.program = program;
        this.start = start;
        states = new FrameStates(program);
        this.watcher = watcher;
    }

    /** A student's program and the solution, ready to be loaded into an exercise's card. */
    public static ExerciseSimulator.Programs of(Lab lab, Program student, Program solution, RunWatcher watcher) {
        return (author, settings, start) -> author == ExerciseSimulator.Author.STUDENT
                ? new LiveRun(lab, student.startUnder(settings), start, watcher)
                : new LiveRun(lab, solution.startUnder(settings), start, NOBODY);
    }

    @Override
    public JumperState start() {
        return start;
    }

    @Override
    public int rate() {
        return program.rate();
    }

    @Override
    public boolean isReady(long step, Buttons buttons) {
        char wanted = Request.encode(buttons);
        // While a slow step is out, a key may change. Asking again each time would queue up more slow steps.
        if (asked != null && !collect(asked)) {
            return false;
        }
        if (failed) {
            return false;
        }
        if (input.length() != step + 1 || input.charAt((int) step) != wanted) {
            return collect(ask((int) step, wanted)) && !failed;
        }
        return true;
    }

    @Override
    public JumperState step(JumperState state, Buttons buttons) {
        Frame frame = requireNonNull(ready);
        JumperState next = states.after(state, frame, buttons, input.length());
        if (frame.x() != state.x() || frame.height() != state.height() || buttons.haveChanged()) {
            quietSince = input.length();
        }
        return next;
    }

    @Override
    public boolean isAtRest(long step, JumperState state, Buttons buttons) {
        return failed || (step - quietSince >= (long) QUIET_SECONDS * rate() && !buttons.haveChanged());
    }

    @Override
    public boolean hasFailed() {
        return failed;
    }

    private CompletableFuture<Reply> ask(int step, char buttons) {
        if (input.length() != step) {
            input = new StringBuilder(input.substring(0, step));
            quietSince = step;
        }
        StringBuilder history = input.append(buttons);
        asked = lab.step(history, program, step, () -> history.substring(0, step), buttons);
        return asked;
    }

    /** Waits a moment for a reply, and says whether it came. */
    private boolean collect(CompletableFuture<Reply> coming) {
        try {
            Reply reply = coming.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            asked = null;
            watcher.printed(
                    reply.printed(), input.length() == 1 || reply.frames().size() > 1);
            if (reply.failed()) {
                failed = true;
                watcher.stopped(reply.troubles());
            } else {
                ready = reply.frames().get(reply.frames().size() - 1);
            }
            return true;
        } catch (TimeoutException notYet) {
            return false;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        } catch (ExecutionException bug) {
            throw new IllegalStateException(bug);
        }
    }
}
