package hangtime.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The cost of a frame, plain and with many trails and instruments, and the heap over an hour of play. */
final class FrameBenchmark {
    private static final List<String> UNCAPPED = List.of("-Djavafx.animation.fullspeed=true", "-Dprism.vsync=false");

    private FrameBenchmark() {}

    static void moving(Report report) throws IOException {
        try (Child child = new Child(Child.newHome(), UNCAPPED, MovingSceneProbe.class)) {
            double bare = child.nextNumber();
            report.add("Frame of a throw at 1920 × 1080", "ms", child.nextNumber(), bare, 2);
            report.add("The same with the camera following a run", "ms", child.nextNumber(), bare, 2);
        }
    }

    static void run(Report report) throws IOException {
        Path home = Child.newHome();
        try (Child child = new Child(home, UNCAPPED, FrameProbe.class)) {
            double plain = child.nextNumber();
            report.add("Frame with plots, arrows and 200 trails", "ms", child.nextNumber(), plain, 2);
            double early = child.nextNumber();
            report.add("Heap after an hour of play, against 6 min", "MB", child.nextNumber(), early, 1.1);
        }
    }
}
