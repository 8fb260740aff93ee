package hangtime.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One way of starting, and the time that each such start has taken to its first frame. */
final class Starts {
    interface Way {
        Child start() throws IOException;
    }

    private static final int ROUNDS = 7;

    private final Way way;
    private final List<Double> millis = new ArrayList<>();

    Starts(Way way) {
        this.way = way;
    }

    static Starts ofBareWindow(Path home) {
        return new Starts(() -> new Child(home, List.of(), StartProbe.class, "bare"));
    }

    static Starts ofJar(Path home) {
        return new Starts(() -> new Child(home, List.of(), StartProbe.class, "hangtime"));
    }

    /** Takes them in turn, so that a busy spell slows them all alike. */
    static void measure(Starts... all) throws IOException {
        for (Starts starts : all) {
            // One start that is not counted unpacks JavaFX's native libraries.
            starts.firstFrame().close();
            starts.millis.clear();
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (Starts starts : all) {
                starts.firstFrame().close();
            }
        }
    }

    double millis() {
        return Report.median(millis);
    }

    /** Resident memory, once the window has come to rest. */
    double megabytesAtRest() throws IOException {
        List<Double> megabytes = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            try (Child child = firstFrame()) {
                megabytes.add(child.nextNumber());
            }
        }
        return Report.median(megabytes);
    }

    double percentOfACoreAtRest() throws IOException {
        try (Child child = firstFrame()) {
            child.nextLine();
            return child.nextNumber();
        }
    }

    private Child firstFrame() throws IOException {
        Child child = way.start();
        boolean complete = Boolean.parseBoolean(child.nextLine());
        millis.add(child.millisSinceStart());
        if (!complete) {
            child.close();
            throw new IllegalStateException("The first frame lacked the lesson's text or its scene.");
        }
        return child;
    }
}
