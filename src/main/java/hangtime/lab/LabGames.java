package hangtime.lab;

import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.engine.Buttons;
import hangtime.engine.Model;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.game.GameCode;
import hangtime.io.Failures;
import hangtime.lab.child.Frame;
import hangtime.lab.child.Reply;
import hangtime.lab.child.Request;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.study.studio.GameRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Runs games' controllers in the lab, and hands each result to {@code replies}. */
public record LabGames(Lab lab, Executor replies) implements GameRunner {
    @Override
    public Model<JumperState> play(String code, Settings settings, RunWatcher watcher) {
        return new LiveRun(lab, start(code, settings), firstState(settings), watcher);
    }

    @Override
    public void replay(String code, Settings settings, Script input, int steps, Consumer<Outcome> done) {
        Request.Start start = start(code, settings);
        JumperState first = firstState(settings);
        List<Buttons> buttons = Request.buttonsOf(input, steps);
        var unused = lab.run(start, Request.encode(buttons))
                .thenCompose(reply -> compiles(start, reply)
                        .thenApply(compiled -> new Outcome(
                                statesOf(reply, new FrameStates(start), first, buttons), reply.troubles(), compiled)))
                .exceptionally(bug -> new Outcome(
                        List.of(first),
                        List.of(Trouble.at(0, Failures.describe(Objects.requireNonNullElse(bug.getCause(), bug)))),
                        false))
                .thenAccept(outcome -> replies.execute(() -> done.accept(outcome)));
    }

    /** Code that fails before a step is done may be wrong as Java, or only in that step. No steps at all tell which. */
    private CompletableFuture<Boolean> compiles(Request.Start start, Reply reply) {
        return reply.failed() && reply.frames().isEmpty() && !reply.fatal()
                ? lab.run(start, "").thenApply(alone -> !alone.failed())
                : CompletableFuture.completedFuture(true);
    }

    private static List<JumperState> statesOf(
            Reply reply, FrameStates reader, JumperState first, List<Buttons> buttons) {
        List<JumperState> states = new ArrayList<>(List.of(first));
        for (Frame frame : reply.frames()) {
            int before = states.size() - 1;
            states.add(reader.after(states.get(before), frame, buttons.get(before), states.size()));
        }
        return states;
    }

    private static Request.Start start(String code, Settings settings) {
        return new Program(code, GameCode.offered(code)).startAsAGame(settings);
    }

    private static JumperState firstState(Settings settings) {
        return Jumper.of(JumperSpec.tuning(settings)).start();
    }
}
