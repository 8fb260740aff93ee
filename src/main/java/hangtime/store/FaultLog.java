package hangtime.store;

import hangtime.engine.Release;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** Writes faults in Hangtime itself to a file, so that no student has to look at a stack trace. */
public final class FaultLog {
    private static final String FILE_NAME = "hangtime.log";
    private static final long LARGEST = 1 << 20;

    private FaultLog() {}

    /** Returns a sentence on where it went. */
    public static synchronized String record(Throwable fault, Path dataFolder) {
        try {
            return append(dataFolder.resolve(FILE_NAME), fault);
        } catch (IOException unusable) {
            return record(fault);
        }
    }

    /** The same, in a temporary file, for when there is no data folder or it is the very thing that is wrong. */
    public static String record(Throwable fault) {
        try {
            return append(Files.createTempFile("hangtime", ".log"), fault);
        } catch (IOException nowhere) {
            return "The details could not be written down: " + fault + ".";
        }
    }

    private static String append(Path log, Throwable fault) throws IOException {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        String entry = String.join(
                        " ",
                        Instant.now().toString(),
                        "Hangtime",
                        Release.version(),
                        "Java",
                        Runtime.version().toString(),
                        System.getProperty("os.name"))
                + "\n" + trace + "\n";
        if (log.toFile().length() > LARGEST) {
            Files.move(log, log.resolveSibling(FILE_NAME + ".old"), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.write(log, entry.getBytes(StandardCharsets.UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        return "The details are in " + log.toAbsolutePath() + ".";
    }
}
