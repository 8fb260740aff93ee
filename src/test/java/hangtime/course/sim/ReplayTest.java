package hangtime.course.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.draw.Instrument;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Motion;
import hangtime.engine.Preset;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.sims.Any;
import hangtime.sims.Catalog;
import hangtime.sims.Simulator;
import hangtime.sims.Trial;
import hangtime.sims.bounce.Bounce;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.BadInputException;
import hangtime.text.Scale;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final List<String> LIVE_CHANGES = List.of(
            "gravity=1234.567",
            "jump-height=77.7",
            "apex-time=0.01",
            "jump-speed=333",
            "air-jumps=2",
            "air-jumps=0",
            "coyote-time=0.2",
            "celeste",
            "moon");

    private static <S extends Motion> List<List<Sample<S>>> soFar(Experiment<S> experiment) {
        return experiment.runners().stream()
                .map(Runner::run)
                .map(run -> List.copyOf(run.trace().between(0, run.now().step())))
                .toList();
    }

    private static <S extends Motion> void assertComesBack(Experiment<S> original) {
        Replay kept = new Replay(original.recording(), Set.of(Instrument.PLOT, Instrument.TIME), Scale.METRES);
        Replay read = Replay.read(kept.write());
        assertThat(read).isEqualTo(kept);
        Experiment<?> again = read.card().newExperiment();
        again.replay(read.recording());
        assertThat((Object) soFar(again)).isEqualTo(soFar(original));
    }

    @Provide
    Arbitrary<Spec<?>> specs() {
        return Arbitraries.of(Catalog.all()).map(Simulator::spec);
    }

    @Property(seed = "1", tries = 60)
    void anyRunComesBackBitForBit(@ForAll("specs") Spec<?> spec, @ForAll long seed) {
        Random random = new Random(seed);
        Experiment<?> experiment = new Experiment<>(spec, Any.settings(spec, random), spec.lanes());
        experiment.launch(Any.input(spec, random));
        for (int left = random.nextInt(300); left > 0; left--) {
            experiment.playback().stepForward();
        }
        assertComesBack(experiment);
    }

    @Property(seed = "2", tries = 300)
    void aSessionOfPressesChangesAndRewindsComesBackBitForBit(@ForAll long seed) {
        Random random = new Random(seed);
        Spec<JumperState> spec = JumperSpec.SPEC;
        List<Lane> lanes = random.nextBoolean()
                ? Lane.SINGLE
                : List.of(new Lane("#1 = é\n", Trial.assignments(spec, "gravity=900")), new Lane(" plain", List.of()));
        Experiment<JumperState> experiment = new Experiment<>(spec, Settings.DEFAULTS, lanes);
        for (int acts = random.nextInt(30); acts > 0; acts--) {
            switch (random.nextInt(5)) {
                case 0 -> experiment.press(spec.controls().get(random.nextInt(4)), random.nextBoolean());
                case 1 ->
                    experiment.change(Trial.assignments(spec, LIVE_CHANGES.get(random.nextInt(LIVE_CHANGES.size()))));
                case 2 ->
                    experiment
                            .playback()
                            .seek(experiment.playback().lead().now().step() - random.nextInt(40));
                default -> {
                    for (int left = random.nextInt(40); left > 0; left--) {
                        experiment.playback().stepForward();
                    }
                }
            }
        }
        assertComesBack(experiment);
    }

    @Test
    void bodiesWithTheirOwnRatesComeBackAfterARewind() {
        List<Lane> lanes = List.of(
                new Lane("slow", Trial.assignments(Bounce.SPEC, "rate=35")),
                new Lane("fast", Trial.assignments(Bounce.SPEC, "rate=240")));
        Experiment<?> experiment = new Experiment<>(Bounce.SPEC, Settings.DEFAULTS, lanes);
        for (int step = 0; step < 400; step++) {
            experiment.playback().stepForward();
        }
        experiment.playback().seek(333);
        assertComesBack(experiment);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "use=kite",
                "use=bounce\nset.0.rate=2000000000",
                "use=launch\nset.7.speed=100\nset.8.speed=200",
                "use=jumper\nset.-1.gravity=100",
                "use=launch\nlane.0.label=\nlane.1.label=\nlane.2.label=\nlane.3.label=\nlane.4.label=",
                "use=launch\nstep=soon",
                "use=launch\nset.0.speed=fast",
                "use=launch\nlane.0.label=a\nlane.0.set=speed",
                "use=jumper\ninput=jump"
            })
    void damagedTextIsRefusedInWords(String text) {
        assertThatThrownBy(() -> Replay.read(text)).isInstanceOf(BadInputException.class);
    }

    @Test
    void aRunTooLongToReplayOpensWithItsLastSettings() {
        Replay endless = Replay.read("use=jumper\nset.0.air-jumps=1\nset.90.air-jumps=2\nstep=" + Long.MAX_VALUE);
        Experiment<?> experiment = endless.card().newExperiment();
        experiment.replay(endless.recording());
        assertThat(experiment.settings().get(JumperSpec.AIR_JUMPS)).isEqualTo(2);
        assertThat(experiment.playback().lead().now().step()).isZero();
    }

    @Test
    void everyPresetComesBack() {
        for (Simulator<?> simulator : Catalog.all()) {
            for (Preset preset : simulator.spec().presets()) {
                Experiment<?> experiment = new Experiment<>(
                        simulator.spec(), Settings.DEFAULTS, simulator.spec().lanes());
                experiment.change(preset.assignments());
                assertComesBack(experiment);
            }
        }
    }
}
