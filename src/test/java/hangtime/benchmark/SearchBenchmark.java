package hangtime.benchmark;

import hangtime.engine.Settings;
import hangtime.levels.LevelText;
import hangtime.sims.Trial;
import hangtime.sims.jumper.JumperSpec;
import hangtime.studio.search.Reach;
import hangtime.studio.search.RouteSearch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The route search over a level, and over one ten times as wide, and the window's frames meanwhile. */
final class SearchBenchmark {
    private static final int ROUNDS = 3;

    private SearchBenchmark() {}

    static void run(Report report) throws IOException {
        List<Double> narrow = new ArrayList<>();
        List<Double> wide = new ArrayList<>();
        meanMillis(200, 5);
        for (int round = 0; round < ROUNDS; round++) {
            // Ten narrow searches last as long as a wide one, and so meet as much of whatever else the machine does.
            narrow.add(meanMillis(200, 10));
            wide.add(meanMillis(2000, 1));
        }
        report.add("Search of 2,000 x 50 tiles, or 200 x 50", "ms", Report.median(wide), Report.median(narrow), 12);
        Path home = Child.newHome();
        try (Child child = new Child(home, List.of(), SearchProbe.class)) {
            double idle = child.nextNumber();
            report.add("Frame during a search, or with none", "ms", child.nextNumber(), idle, 1.25);
        }
    }

    /** Ground with pits, and tiers of platforms all the way up, repeating every 20 columns. */
    static Settings level(int columns) {
        StringBuilder text = new StringBuilder();
        for (int up = 49; up >= 0; up--) {
            for (int column = 0; column < columns; column++) {
                boolean ledge = up % 4 == 0 && up < 46 && (column + up * 2) % 20 < 4;
                text.append(
                        up == 0
                                ? (column % 20 < 16 ? '#' : '^')
                                : up == 1 && column == 5
                                        ? 'S'
                                        : up == 1 && column == columns - 6
                                                ? 'G'
                                                : ledge ? (up % 8 == 0 ? '#' : '=') : '.');
            }
            text.append('\n');
        }
        return Trial.settings(JumperSpec.SPEC, "forgiving").with(JumperSpec.LEVEL, LevelText.read(text.toString()));
    }

    private static double meanMillis(int columns, int searches) throws IOException {
        Settings settings = level(columns);
        long began = System.nanoTime();
        for (int i = 0; i < searches; i++) {
            Reach reach = new RouteSearch(settings).run(() -> false, any -> {});
            if (!reach.reachedGoal() || reach.status() != Reach.Status.FINISHED) {
                throw new IOException("The search did not finish its level.");
            }
        }
        return (System.nanoTime() - began) / 1e6 / searches;
    }
}
