package hangtime.benchmark;

import java.io.IOException;
import java.nio.file.Path;

/** Time to the first frame in each way of starting, and the memory that the installed app takes. */
final class StartBenchmark {
    private StartBenchmark() {}

    static void run(Report report) throws IOException {
        Path home = MadeUpJournal.homeWith(0);
        Starts bare = Starts.ofBareWindow(home);
        Starts jar = Starts.ofJar(home);
        Starts asRun = new Starts(() -> Child.asRun(home, StartProbe.class, "hangtime"));
        Starts.measure(bare, jar, asRun);
        report.add("Start as -Prun launches it", "ms", asRun.millis(), bare.millis(), 1.3);
        report.add("Start of the bare jar", "ms", jar.millis(), bare.millis(), 2.2);
    }

    static void installed(Report report) throws IOException {
        Path home = MadeUpJournal.homeWith(0);
        Starts bare = Starts.ofBareWindow(home);
        Starts installed = new Starts(() -> Child.installed(home, StartProbe.class, "hangtime"));
        Starts.measure(bare, installed);
        report.add("Start of the installed app", "ms", installed.millis(), bare.millis(), 1);
        double bareMegabytes = bare.megabytesAtRest();
        report.add("Its memory in the first lesson", "MB", installed.megabytesAtRest(), bareMegabytes, 1.5);
        try (Child child = Child.installed(home, LessonProbe.class, LessonProbe.SCROLLING)) {
            report.add("Its peak memory in nonstop scrolling", "MB", child.nextNumber(), bareMegabytes, 2.5);
        }
    }
}
