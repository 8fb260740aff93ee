package hangtime.lab;

import hangtime.course.code.Trouble;
import hangtime.course.task.Exercise;
import hangtime.engine.Settings;
import hangtime.io.Failures;
import hangtime.io.Threads;
import hangtime.lab.child.Frame;
import hangtime.lab.child.Reply;
import hangtime.lab.child.Request;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs students' programs, on a thread of its own and in a child JVM that is started when it is first needed. */
public final class Lab implements AutoCloseable {
    public static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    /** The child holds this many runs. The one that began longest ago gives way, and is replayed if it is wanted again. */
    private static final int SLOTS = 8;

    /** The limits on time and printing are for one request, and a game's run has no end, so it goes in parts. */
    private static final int STEPS_IN_A_PART = 1200;

    /** @param fromTheStart whether the reply has every step since step 0, and not only the new ones */
    record Steps(Reply reply, boolean fromTheStart) {}

    private final Duration limit;
    private final ExecutorService thread = Threads.named("lab");

    /** Whose run is in each slot, and the input that it has had. Only the lab's thread touches these. */
    private final Map<Integer, Object> owners = new HashMap<>();

    private final Map<Integer, Integer> stepsTaken = new HashMap<>();
    private int nextSlot;
    private volatile @Nullable ChildJvm child;
    private volatile boolean closed;

    public Lab() {
        this(TIME_LIMIT);
    }

    public Lab(Duration limit) {
        this.limit = limit;
    }

    /** Runs a program from its start through some input. */
    public CompletableFuture<Reply> run(Request.Start start, String buttons) {
        return CompletableFuture.supplyAsync(() -> begin(SLOTS, start, buttons), thread);
    }

    /** Starts the child and its compiler on a program of ours, so that the first Run does not have to wait for them. */
    public void warmUp() {
        if (child == null) {
            String code = "void step(Body body, Buttons buttons, double dt) { body.vy = Math.min(body.vy + dt, 1);"
                    + " if (buttons.jump) { System.out.println(\"y \" + body.y); } body.move(dt); }";
            var unused = run(new Program(code, List.of()).startUnder(Settings.DEFAULTS), "\0");
        }
    }

    /**
     * Takes some more steps of a live run. If the child does not hold that run at exactly this point, the input so far is
     * played again from step 0, since a program may keep state in its fields.
     *
     * @param owner stands for one history of input: a run that has been wound back needs a new one
     * @param earlier the input before these steps, which is only asked for if it has to be played again
     */
    CompletableFuture<Steps> step(
            Object owner, Request.Start start, int step, Supplier<String> earlier, String buttons) {
        return CompletableFuture.supplyAsync(
                () -> {
                    ChildJvm running = child;
                    for (int slot = 0; slot < SLOTS && running != null && running.isAlive(); slot++) {
                        if (owner.equals(owners.get(slot)) && stepsTaken.getOrDefault(slot, -1) == step) {
                            stepsTaken.put(slot, step + buttons.length());
                            return new Steps(ask(new Request(slot, null, buttons)), false);
                        }
                    }
                    int slot = nextSlot++ % SLOTS;
                    Reply reply = begin(slot, start, earlier.get() + buttons);
                    owners.put(slot, owner);
                    stepsTaken.put(slot, reply.failed() ? -1 : step + buttons.length());
                    return new Steps(reply, true);
                },
                thread);
    }

    @Override
    public void close() {
        closed = true;
        ChildJvm running = child;
        if (running != null) {
            running.close();
        }
    }

    private Reply begin(int slot, Request.Start start, String buttons) {
        if (start.source().code().length() > Exercise.LONGEST) {
            return new Reply(List.of(), "", List.of(Trouble.at(0, Exercise.TOO_LONG)), false);
        }
        int part = start.game() ? STEPS_IN_A_PART : buttons.length();
        List<Frame> frames = new ArrayList<>();
        StringBuilder printed = new StringBuilder();
        Reply reply;
        int from = 0;
        do {
            int to = Math.min(from + part, buttons.length());
            reply = ask(new Request(slot, from == 0 ? start : null, buttons.substring(from, to)));
            frames.addAll(reply.frames());
            printed.append(reply.printed());
            from = to;
        } while (from < buttons.length() && !reply.failed());
        return new Reply(frames, printed.toString(), reply.troubles(), reply.fatal());
    }

    private Reply ask(Request request) {
        try {
            ChildJvm running = child;
            if (!closed && request.start() != null && (running == null || !running.isAlive())) {
                owners.clear();
                running = new ChildJvm(limit);
                child = running;
            }
            if (closed || running == null) {
                close();
                return Reply.fatal("The code lab has closed.");
            }
            Reply reply = running.ask(request);
            if (reply.fatal()) {
                running.close();
                child = null;
            }
            return reply;
        } catch (IOException noJava) {
            return Reply.fatal("A second Java could not be started to run your code: " + Failures.describe(noJava));
        }
    }
}
