package hangtime.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Time to the first frame, and resident memory once the first lesson has been built and has come to rest. */
final class StartBenchmark {
    private static final int ROUNDS = 9;

    private final List<Double> millis = new ArrayList<>();
    private final List<Double> megabytes = new ArrayList<>();

    static void run(Report report) throws IOException {
        Path home = Files.createTempDirectory(Path.of("target"), "benchmark").toAbsolutePath();
        // One start that is not counted unpacks JavaFX's native libraries and makes the saved work.
        new StartBenchmark().measure(home, "hangtime");
        StartBenchmark bare = new StartBenchmark();
        StartBenchmark hangtime = new StartBenchmark();
        for (int round = 0; round < ROUNDS; round++) {
            bare.measure(home, "bare");
            hangtime.measure(home, "hangtime");
        }
        report.add(
                "Start to the first lesson's first frame",
                "ms",
                Report.median(hangtime.millis),
                Report.median(bare.millis),
                1.5);
        report.add(
                "Resident memory in the first lesson",
                "MB",
                Report.median(hangtime.megabytes),
                Report.median(bare.megabytes),
                1.5);
    }

    private void measure(Path home, String window) throws IOException {

        try (Child child = new Child(home, List.of(), StartProbe.class, window)) {
            child.nextLine();
            millis.add(child.millisSinceStart());
            child.nextLine();
            megabytes.add(child.residentMegabytes());
        }
    }
}
