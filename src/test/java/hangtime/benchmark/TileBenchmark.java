package hangtime.benchmark;

import hangtime.engine.Buttons;
import hangtime.engine.Model;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.levels.LevelText;
import hangtime.sims.Trial;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import java.util.ArrayList;
import java.util.List;

/** The cost of a step in a huge level against a small one. Both are the same round the jumper, which plays the same input. */
final class TileBenchmark {
    private static final int STEPS = 300_000;
    private static final int ROUNDS = 9;

    private TileBenchmark() {}

    static void run(Report report) {
        Model<JumperState> small = jumperIn(25, 19);
        Model<JumperState> huge = jumperIn(1000, 1000);
        List<Double> smallTimes = new ArrayList<>();
        List<Double> hugeTimes = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            smallTimes.add(nanosAStep(small));
            hugeTimes.add(nanosAStep(huge));
        }
        report.add(
                "Step among 1,000 x 1,000 tiles, or 25 x 19",
                "ns",
                Report.median(hugeTimes),
                Report.median(smallTimes),
                1.5);
    }

    /** A fifth of the tiles are solid, counted from the bottom left so that both levels begin alike. */
    private static Model<JumperState> jumperIn(int columns, int rows) {
        StringBuilder text = new StringBuilder();
        for (int up = rows - 1; up >= 0; up--) {
            for (int column = 0; column < columns; column++) {
                boolean solid = (up > 5 || (up == 0 && column > 3)) && (column * 7 + up * 3) % 5 == 0;
                text.append(up == 0 && column == 1 ? 'S' : solid ? '#' : '.');
            }
            text.append('\n');
        }
        return JumperSpec.SPEC.model(Settings.DEFAULTS.with(JumperSpec.LEVEL, LevelText.read(text.toString())));
    }

    private static double nanosAStep(Model<JumperState> jumper) {
        List<Buttons> input = Trial.of(
                        JumperSpec.SPEC,
                        "",
                        "0:+right 0.1:+jump 0.5:-jump 1:+jump 1.2:-jump 2:-right 2:+left 2.1:+jump 2.6:-jump",
                        4)
                .samples()
                .stream()
                .map(Sample::buttons)
                .toList();
        JumperState state = jumper.start();
        long began = System.nanoTime();
        for (int step = 0; step < STEPS; step++) {
            state = jumper.step(state, input.get(step % input.size()));
        }
        double nanos = (double) (System.nanoTime() - began) / STEPS;
        return Double.isFinite(state.x()) ? nanos : Double.NaN;
    }
}
