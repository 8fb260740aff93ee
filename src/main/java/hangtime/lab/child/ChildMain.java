package hangtime.lab.child;

import static java.util.Objects.requireNonNull;

import hangtime.course.code.Trouble;
import hangtime.io.Failures;
import hangtime.text.Numbers;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The child JVM's own program. It answers requests until its input closes, which is how it knows that the app has gone. */
public final class ChildMain {
    private static final int PROGRAMS_KEPT = 8;

    private final DataOutputStream out =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private final Thread worker = new Thread(this::work, "student");
    private final ScheduledThreadPoolExecutor watchdog = new ScheduledThreadPoolExecutor(1);
    private final OutputCapture printed = new OutputCapture();
    private final Map<Integer, ProgramRun> games = new HashMap<>();
    private final Map<Source, JavaCompiler.Compiled> programs = new HashMap<>();
    private final JavaCompiler compiler = new JavaCompiler();
    private final long limitMillis;

    /** Let go of when memory runs out, to leave room for saying so. */
    private byte @Nullable [] reserve = new byte[4 << 20];

    private ChildMain(long limitMillis) {
        this.limitMillis = limitMillis;
    }

    /** The argument is the time that one request's steps may take, in milliseconds. */
    public static void main(String[] args) {
        try {
            new ChildMain(Long.parseLong(args[0])).serve();
        } catch (IOException appHasGone) {
            // There is nobody left to tell.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void serve() throws IOException {
        DataInputStream in = new DataInputStream(System.in);
        PrintStream console = new PrintStream(printed, true, StandardCharsets.UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(console);
        System.setErr(console);
        watchdog.setRemoveOnCancelPolicy(true);
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> giveUp(
                        "System.exit would close the whole game. To leave a step early, write return; instead.")));
        worker.start();
        while (true) {
            requests.add(MessageCodec.readRequest(in));
        }
    }

    private void work() {
        try {
            while (true) {
                Request request = requests.take();
                send(answer(request));
            }
        } catch (InterruptedException | IOException | RuntimeException | Error beyondSaving) {
            Runtime.getRuntime().halt(1);
        }
    }

    private Reply answer(Request request) {
        Request.Start start = request.start();
        JavaCompiler.Compiled program = start == null ? null : compiled(start.source());
        if (program != null && !program.errors().isEmpty()) {
            return new Reply(List.of(), "", program.errors(), false);
        }
        List<Frame> frames = new ArrayList<>();
        Future<?> alarm = watchdog.schedule(this::outOfTime, limitMillis, TimeUnit.MILLISECONDS);
        try {
            if (start != null && program != null) {
                printed.allow(OutputCapture.MOST_BYTES);
                games.put(request.slot(), new ProgramRun(start, program.classes()));
            } else {
                printed.allow(requireNonNull(games.get(request.slot())).mayPrint);
            }
            play(requireNonNull(games.get(request.slot())), request.buttons(), frames);
            return new Reply(frames, printed.take(), List.of(), false);
        } catch (ProgramRun.Lost lost) {
            return new Reply(frames, printed.take(), List.of(Trouble.at(0, Failures.describe(lost))), false);
        } catch (Throwable thrown) {
            boolean starved = thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError;
            if (starved && reserve != null) {
                reserve = null;
                games.clear();
            }
            return new Reply(frames, printed.take(), List.of(Crashes.explain(thrown)), starved);
        } finally {
            alarm.cancel(false);
            // A program may have interrupted its own thread.
            Thread.interrupted();
        }
    }

    private void play(ProgramRun game, String buttons, List<Frame> frames) throws Throwable {
        for (int step = 0; step < buttons.length(); step++) {
            frames.add(game.step(buttons.charAt(step)));
        }
        game.hasPrinted(printed.left(), buttons.length());
    }

    private JavaCompiler.Compiled compiled(Source source) {
        if (programs.size() > PROGRAMS_KEPT) {
            programs.clear();
        }
        return programs.computeIfAbsent(source, compiler::compile);
    }

    private void outOfTime() {
        giveUp("Your code was still running after " + Numbers.brief(limitMillis / 1000.0) + " s, so it was stopped. Is"
                + " there a loop that never ends? A step has to return: the game calls it again for you.");
    }

    /** Answers for a worker that never will, and ends this JVM, since a thread cannot be stopped by itself. */
    private synchronized void giveUp(String message) {
        try {
            Trouble trouble = Trouble.at(Crashes.lineIn(worker.getStackTrace()), message);
            send(new Reply(List.of(), printed.take(), List.of(trouble), true));
        } catch (IOException appHasGone) {
            // There is nobody left to tell.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private synchronized void send(Reply reply) throws IOException {
        MessageCodec.write(reply, out);
    }
}
