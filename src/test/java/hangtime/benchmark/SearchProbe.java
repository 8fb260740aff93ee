package hangtime.benchmark;

import static java.util.stream.Collectors.joining;

import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.jumper.JumperSpec;
import hangtime.ui.studio.StudioView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Plays the studio's card, and prints the mean milliseconds between frames with no search going, and then with one. */
public final class SearchProbe {
    private static final int FRAMES = 150;
    private static final int ROUNDS = 3;

    private SearchProbe() {}

    public static void main(String[] args) throws Exception {
        Probe window = Probe.open("# Search", ".places .button");
        window.onFx(() -> window.button("My game").fire());
        Settings wide = SearchBenchmark.level(2000);
        List<Double> idle = new ArrayList<>();
        List<Double> searching = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Settings fresh = wide.with(JumperSpec.MAX_FALL, 900.0 + round);
            window.onFx(() ->
                    ((StudioView) window.scene().lookup(".studio")).presenter().change(fresh));
            searching.add(millisAFrame(window));
            if (!Probe.ask(() -> window.button("Stop searching").isVisible())) {
                throw new IllegalStateException("The search ended before the frames did.");
            }
            window.onFx(() -> window.button("Stop searching").fire());
            idle.add(millisAFrame(window));
        }
        System.out.println(Report.median(idle));
        System.out.println(Report.median(searching));
    }

    private static double millisAFrame(Probe window) {
        String hops = IntStream.range(0, 60)
                .mapToObj(second -> second + ":+jump " + second + ".5:-jump")
                .collect(joining(" "));
        window.onFx(() -> window.card(".studio")
                .presenter()
                .act(experiment -> experiment.launch(Script.parse(hops, JumperSpec.SPEC.controls()))));
        int[] frames = {0};
        window.framesUntil(() -> ++frames[0] == 30);
        long began = System.nanoTime();
        window.framesUntil(() -> ++frames[0] == 30 + FRAMES);
        return (System.nanoTime() - began) / 1e6 / FRAMES;
    }
}
