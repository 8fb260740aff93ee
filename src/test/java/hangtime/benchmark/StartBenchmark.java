package hangtime.benchmark;

import java.io.IOException;
import java.nio.file.Path;

/** Time to the first frame, and resident memory once the first lesson has been built and has come to rest. */
final class StartBenchmark {
    private StartBenchmark() {}

    static void run(Report report) throws IOException {
        Path home = MadeUpJournal.homeWith(0);
        Starts bare = Starts.ofBareWindow(home);
        Starts jar = Starts.ofJar(home);
        Starts.measure(bare, jar);
        report.add("Start to the first lesson's first frame", "ms", jar.millis(), bare.millis(), 1.5);
        report.add("Resident memory in the first lesson", "MB", jar.megabytesAtRest(), bare.megabytesAtRest(), 1.5);
    }

    static void installed(Report report) throws IOException {
        Path home = MadeUpJournal.homeWith(0);
        Starts bare = Starts.ofBareWindow(home);
        Starts installed = new Starts(() -> Child.installed(home, StartProbe.class, "hangtime"));
        Starts.measure(bare, installed);
        report.add("Start of the installed app", "ms", installed.millis(), bare.millis(), 1);
    }
}
