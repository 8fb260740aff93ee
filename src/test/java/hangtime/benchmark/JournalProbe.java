package hangtime.benchmark;

import java.util.ArrayList;
import java.util.List;

/** Prints the time to open the journal screen, and the time to open a lesson's notes. */
public final class JournalProbe {
    private static final int ROUNDS = 7;

    private JournalProbe() {}

    public static void main(String[] args) {
        Probe.start(probe -> {
            Stopwatch stopwatch = probe.stopwatch();
            stopwatch.awaitQuiet();
            List<Double> journal = new ArrayList<>();
            List<Double> notes = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                journal.add(stopwatch.millisUntilWhole(() -> probe.press("#journal")));
                stopwatch.millisUntilWhole(() -> probe.click("#outline-gravity"));
                Thread.sleep(500);
            }
            for (int round = 0; round < ROUNDS; round++) {
                notes.add(stopwatch.millisUntilWhole(() -> probe.press(".top-bar #notes")));
                Thread.sleep(300);
                stopwatch.millisUntilWhole(() -> probe.press(".top-bar #notes"));
            }
            System.out.println(Report.median(journal));
            System.out.println(Report.median(notes));
        });
    }
}
