package hangtime.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.text.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeoutException;

/**
 * Gives a reader damaged samples. It may return or throw a {@link BadInputException}; any other exception, a hang, or
 * output on standard error fails the test, and the shortest input of each kind is kept in {@code target/fuzz}.
 */
public final class Fuzzer {
    private static final int TIMES = Integer.getInteger("fuzz.times", 1);
    private static final long SEED = Long.getLong("fuzz.seed", 1);
    /** Far longer than any input needs, so that only a hang reaches it. */
    private static final int PATIENCE_SECONDS = Integer.getInteger("fuzz.patience", 60);

    /** Reads one input, uses the result as the product would, and asserts whatever must always hold. */
    public interface Reader {
        void read(byte[] input) throws Exception;
    }

    private record Failure(Throwable cause, ByteBuffer input) {}

    private final String name;
    private final List<byte[]> samples;
    private final List<String> pieces;
    private final Map<String, Failure> failures = new ConcurrentSkipListMap<>();
    private volatile byte[] current = new byte[0];
    private int read;

    /** The pieces are the format's own tokens, with a space between each and the next. */
    public Fuzzer(String name, List<String> samples, String pieces) {
        this.name = name;
        this.samples = samples.stream().map(sample -> sample.getBytes(UTF_8)).toList();
        this.pieces = List.of(pieces.split(" ", -1));
    }

    public void run(int tries, Reader reader) throws IOException, InterruptedException {
        Mutator mutator = new Mutator(SEED, samples, pieces);
        Thread worker = new ReadingThread(() -> {
            for (int i = 0; i < tries * TIMES && !Thread.interrupted(); i++) {
                attempt(mutator.next(), reader);
            }
        });
        PrintStream err = System.err;
        System.setErr(new PrintStream(new Tripwire(err), true, UTF_8));
        try {
            worker.start();
            await(worker);
        } finally {
            System.setErr(err);
        }
        if (TIMES > 1) {
            System.out.println(name + ": " + tries * TIMES + " inputs, " + read + " read, " + failures.size()
                    + " kinds of failure");
        }
        assertThat(saveFailures()).isEmpty();
        assertThat(read).as("inputs that got past the reader's first checks").isGreaterThan(tries * TIMES / 20);
    }

    private void await(Thread worker) throws InterruptedException {
        while (worker.isAlive()) {
            byte[] before = current;
            worker.join(PATIENCE_SECONDS * 1000L);
            if (worker.isAlive() && current == before) {
                Throwable hang = new TimeoutException("It hangs.");
                hang.setStackTrace(worker.getStackTrace());
                note(hang, before);
                worker.interrupt();
                return;
            }
        }
    }

    private void attempt(byte[] input, Reader reader) {
        current = input;
        try {
            reader.read(input);
            read++;
        } catch (BadInputException refusal) {
            if (!isClear(refusal.reason())) {
                note(refusal, input);
            }
        } catch (Exception | Error crash) {
            note(crash, input);
        }
    }

    private void note(Throwable cause, byte[] input) {
        failures.merge(
                kindOf(cause),
                new Failure(cause, ByteBuffer.wrap(input)),
                (one, other) -> one.input().capacity() <= other.input().capacity() ? one : other);
    }

    /** Whether a message has words in it, and none that only a programmer would know. */
    public static boolean isClear(String message) {
        return !message.isBlank() && !message.contains("Exception") && !message.contains("java.");
    }

    private static String kindOf(Throwable cause) {
        return cause.getClass().getSimpleName()
                + Arrays.stream(cause.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("hangtime.")
                                && !frame.getClassName().contains("Tripwire"))
                        .findFirst()
                        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                        .orElse("");
    }

    private List<String> saveFailures() throws IOException {
        List<String> reports = new ArrayList<>();
        for (Map.Entry<String, Failure> kind : failures.entrySet()) {
            Path file = Files.createDirectories(Path.of("target", "fuzz")).resolve(name + "-" + reports.size());
            Files.write(file, kind.getValue().input().array());
            reports.add("\n" + file + ": " + kind.getKey() + ": "
                    + kind.getValue().cause().getMessage());
        }
        return reports;
    }

    /** A hung reader cannot be stopped, so it must not keep the tests from ending. */
    private static final class ReadingThread extends Thread {
        ReadingThread(Runnable work) {
            super(work);
            setDaemon(true);
        }
    }

    /** Standard error, which fails a reader that writes to it and lets other threads through. */
    private static final class Tripwire extends OutputStream {
        private final PrintStream err;

        Tripwire(PrintStream err) {
            this.err = err;
        }

        @Override
        public void write(int b) {
            if (Thread.currentThread() instanceof ReadingThread) {
                throw new AssertionError("It wrote to standard error.");
            }
            err.write(b);
        }
    }
}
