package hangtime.benchmark;

import java.io.IOException;
import java.util.List;

/** Going from lesson to lesson: how long it takes, and what it leaves in memory. */
final class LessonBenchmark {
    private LessonBenchmark() {}

    static void run(Report report) throws IOException {
        Starts bare = Starts.ofBareWindow(Child.newHome());
        Starts.measure(bare);
        try (Child child = new Child(MadeUpJournal.homeWith(0), List.of(), LessonProbe.class)) {
            report.add("Changing lesson, 95th percentile", "ms", child.nextNumber(), bare.millis(), 0.1);
            report.add("The same, resuming in the middle of one", "ms", child.nextNumber(), bare.millis(), 0.1);
            report.add("Heap after 500 lesson changes, against 50", "MB", child.nextNumber(), child.nextNumber(), 1.1);
        }
    }
}
