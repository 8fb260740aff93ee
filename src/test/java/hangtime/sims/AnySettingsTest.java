package hangtime.sims;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import hangtime.engine.Quantity;
import hangtime.engine.Run;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Scale;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What holds for every setting in range and any input. */
class AnySettingsTest {
    @Provide
    Arbitrary<Spec<?>> specs() {
        return Arbitraries.of(Catalog.all()).map(Simulator::spec);
    }

    @Property(seed = "1", tries = 500)
    void everyReadoutIsFinite(@ForAll("specs") Spec<?> spec, @ForAll long seed) {
        assertThat(readings(spec, new Random(seed))).allMatch(Double::isFinite);
    }

    private static <S extends Motion> List<Double> readings(Spec<S> spec, Random random) {
        return Trial.of(spec, Any.settings(spec, random), Any.input(spec, random), 3).states().stream()
                .flatMap(state -> spec.readouts().stream().map(readout -> readout.read(state)))
                .toList();
    }

    @Property(seed = "2", tries = 500)
    void theJumperIsNeverInsideAWall(@ForAll long seed) {
        Spec<JumperState> spec = JumperSpec.SPEC;
        Random random = new Random(seed);
        Settings settings =
                spec.apply(Any.settings(spec, random), Trial.assignments(spec, "landing=correct fault=none"));
        double ceiling = Double.parseDouble(settings.write(spec.parameter("ceiling")));
        boolean ledge = settings.write(spec.parameter("level")).equals("ledge");
        double slack = 1e-6;
        double half = settings.get(JumperSpec.BODY_WIDTH) / 2;
        double tall = settings.get(JumperSpec.BODY_HEIGHT);
        assertThat(Trial.of(spec, settings, Any.input(spec, random), 3).states())
                .allMatch(body -> body.x() >= half - slack && body.x() <= 800 - half + slack, "between the walls")
                .allMatch(
                        body -> body.height() >= -slack && body.height() + tall <= ceiling + slack,
                        "between floor and ceiling")
                .noneMatch(body -> ledge && body.x() < 300 + half - slack && body.height() < 200 - slack);
    }

    @Property(seed = "3")
    void theTraceIsTheSameAtAnyFrameRate(
            @ForAll("specs") Spec<?> spec, @ForAll long seed, @ForAll @IntRange(min = 4, max = 500) int fps) {
        assertSameTrace(spec, new Random(seed), fps);
    }

    private static <S extends Motion> void assertSameTrace(Spec<S> spec, Random random, int fps) {
        Settings settings = Any.settings(spec, random);
        Script script = Any.input(spec, random);
        Experiment<S> experiment = new Experiment<>(spec, settings, Lane.SINGLE);
        experiment.launch(script);
        for (int frame = 0; frame < 2 * fps; frame++) {
            experiment.advance(StepClock.NANOS_PER_SECOND / fps);
        }
        Run<S> run = experiment.runners().get(0).run();
        assertThat(run.isSettled() || run.now().step() >= 2L * run.model().rate() - 1)
                .isTrue();
        assertThat(List.copyOf(run.trace()))
                .isEqualTo(Trial.of(spec, settings, script, run.now().time()).samples());
    }

    @Property(seed = "4")
    void everyValueReadsBackFromHowItIsShown(
            @ForAll("specs") Spec<?> spec, @ForAll Scale scale, @ForAll @IntRange(max = 100) int percent) {
        for (Parameter<?> parameter : spec.parameters()) {
            if (parameter instanceof Quantity quantity) {
                Quantity.Range slider = quantity.slider();
                double value = quantity.snap(slider.min() + (slider.max() - slider.min()) * percent / 100);
                assertThat(quantity.parse(quantity.show(value, scale), scale))
                        .as(quantity.name())
                        .isEqualTo(value);
            }
        }
    }
}
