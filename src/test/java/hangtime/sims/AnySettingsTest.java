package hangtime.sims;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.engine.Assignment;
import hangtime.engine.BadInputException;
import hangtime.engine.Choice;
import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Motion;
import hangtime.engine.Names;
import hangtime.engine.Parameter;
import hangtime.engine.Quantity;
import hangtime.engine.Run;
import hangtime.engine.Scale;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.JumperState;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What holds for every setting in range and any input. */
class AnySettingsTest {
    /** Defaults and the ends of each range come up often, since that is where things break. */
    private static Settings anySettings(Spec<?> spec, Random random) {
        List<Assignment<?>> assignments = new ArrayList<>();
        for (Parameter<?> parameter : spec.parameters()) {
            if (parameter instanceof Choice<?> choice) {
                assignments.add(Assignment.parse(
                        choice,
                        Names.of(choice.options()
                                .get(random.nextInt(choice.options().size())))));
            } else if (parameter instanceof Quantity quantity && random.nextBoolean()) {
                Quantity.Range range = random.nextBoolean() ? quantity.allowed() : quantity.slider();
                double value = range.min()
                        + (range.max() - range.min()) * Math.max(0, Math.min(1, random.nextDouble(-0.5, 1.5)));
                assignments.add(Assignment.of(quantity, quantity.whole() ? Math.rint(value) : value));
            }
        }
        Settings settings = spec.apply(Settings.DEFAULTS, assignments);
        try {
            spec.model(settings);
            return settings;
        } catch (BadInputException cannotGoTogether) {
            return anySettings(spec, random);
        }
    }

    private static Script anyInput(Spec<?> spec, Random random) {
        List<Control> controls = spec.controls();
        return new Script(Stream.generate(() -> new Edge(
                        random.nextInt(360), controls.get(random.nextInt(controls.size())), random.nextBoolean()))
                .limit(controls.size() * 10L)
                .toList());
    }

    @Provide
    Arbitrary<Spec<?>> specs() {
        return Arbitraries.of(Catalog.all()).map(Simulator::spec);
    }

    @Property(seed = "1", tries = 500)
    void everyReadoutIsFinite(@ForAll("specs") Spec<?> spec, @ForAll long seed) {
        assertThat(readings(spec, new Random(seed))).allMatch(Double::isFinite);
    }

    private static <S extends Motion> List<Double> readings(Spec<S> spec, Random random) {
        return Trial.of(spec, anySettings(spec, random), anyInput(spec, random), 3).states().stream()
                .flatMap(state -> spec.readouts().stream().map(readout -> readout.read(state)))
                .toList();
    }

    @Property(seed = "2", tries = 500)
    void theJumperIsNeverInsideAWall(@ForAll long seed) {
        Spec<JumperState> spec = JumperSpec.SPEC;
        Random random = new Random(seed);
        Settings settings = spec.apply(anySettings(spec, random), Trial.assignments(spec, "landing=correct"));
        double ceiling = Double.parseDouble(settings.write(spec.parameter("ceiling")));
        boolean ledge = settings.write(spec.parameter("level")).equals("ledge");
        double slack = 1e-6;
        assertThat(Trial.of(spec, settings, anyInput(spec, random), 3).states())
                .allMatch(body -> body.x() >= 16 - slack && body.x() <= 784 + slack, "between the walls")
                .allMatch(
                        body -> body.height() >= -slack && body.height() + 48 <= ceiling + slack,
                        "between floor and ceiling")
                .noneMatch(body -> ledge && body.x() < 316 - slack && body.height() < 200 - slack);
    }

    @Property(seed = "3")
    void theTraceIsTheSameAtAnyFrameRate(
            @ForAll("specs") Spec<?> spec, @ForAll long seed, @ForAll @IntRange(min = 4, max = 500) int fps) {
        assertSameTrace(spec, new Random(seed), fps);
    }

    private static <S extends Motion> void assertSameTrace(Spec<S> spec, Random random, int fps) {
        Settings settings = anySettings(spec, random);
        Script script = anyInput(spec, random);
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
