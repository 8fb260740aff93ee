package hangtime.benchmark;

import java.io.IOException;
import java.util.List;

/** The processor time that a window takes while nobody is using it. */
final class IdleBenchmark {
    private IdleBenchmark() {}

    static void run(Report report) throws IOException {
        double bare = Starts.ofBareWindow(Child.newHome()).percentOfACoreAtRest();
        report.addExcess(
                "CPU with nothing moving",
                Starts.ofJar(MadeUpJournal.homeWith(0)).percentOfACoreAtRest(),
                bare,
                1);
        try (Child child = new Child(Child.newHome(), List.of(), IdleProbe.class, "authoring")) {
            report.addExcess("CPU with a teacher's folder being watched", child.nextNumber(), bare, 1);
            report.addExcess("The same with a caret in the notes", child.nextNumber(), bare, 1);
        }
        try (Child child = new Child(Child.newHome(), List.of(), IdleProbe.class, "minimised")) {
            report.addExcess("CPU minimised, with a ball in the air", child.nextNumber(), bare, 1);
        }
    }
}
