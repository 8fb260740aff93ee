package hangtime.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a very long journal costs: at the start, at a start after a crash, and on the screens that show it. */
final class JournalBenchmark {
    private static final int MANY = 10_000;
    private static final int ENOUGH_TO_FILL_A_SCREEN = 150;

    private JournalBenchmark() {}

    static void run(Report report) throws IOException {
        Starts none = Starts.ofJar(MadeUpJournal.homeWith(0));
        Starts many = Starts.ofJar(MadeUpJournal.homeWith(MANY));
        Starts noneCrashed = afterACrash(MadeUpJournal.homeWith(0));
        Starts manyCrashed = afterACrash(MadeUpJournal.homeWith(MANY));
        Starts.measure(none, many, noneCrashed, manyCrashed);
        report.add("Start with 10,000 entries, against none", "ms", many.millis(), none.millis(), 1.1);
        report.add("The same after a crash", "ms", manyCrashed.millis(), noneCrashed.millis(), 1.1);
        screens(report);
    }

    private static void screens(Report report) throws IOException {
        List<Double> small = openingTimes(ENOUGH_TO_FILL_A_SCREEN);
        List<Double> large = openingTimes(MANY);
        report.add("Journal screen, 10,000 entries against 150", "ms", large.get(0), small.get(0), 2);
        report.add("Notes, 10,000 entries against 150", "ms", large.get(1), small.get(1), 2);
    }

    private static Starts afterACrash(Path home) {
        return new Starts(() -> {
            MadeUpJournal.crash(home);
            return new Child(home, List.of(), StartProbe.class, "hangtime");
        });
    }

    private static List<Double> openingTimes(int entries) throws IOException {
        try (Child child = new Child(MadeUpJournal.homeWith(entries), List.of(), JournalProbe.class)) {
            return List.of(child.nextNumber(), child.nextNumber());
        }
    }
}
