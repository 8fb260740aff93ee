package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import hangtime.course.sim.Replay;
import hangtime.course.sim.SimBlock;
import hangtime.course.sim.SimCard;
import hangtime.draw.Instrument;
import hangtime.engine.Experiment;
import hangtime.engine.Parameter;
import hangtime.engine.Preset;
import hangtime.engine.Quantity;
import hangtime.engine.Readout;
import hangtime.engine.Recording;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.io.course.DesktopFiles;
import hangtime.sims.Any;
import hangtime.sims.Catalog;
import hangtime.text.Scale;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SimBlockTest {
    @TempDir
    Path folder;

    static Stream<String> simulators() {
        return Catalog.all().stream().map(simulator -> simulator.spec().name());
    }

    private SimCard<?> pasted(String block) {
        Lesson lesson = new TestCourse(folder).lesson(block);
        assertThat(lesson.problems()).as(block).isEmpty();
        return lesson.all(Block.Sim.class).get(0).card();
    }

    private static void assertSame(Spec<?> spec, Settings actual, Settings expected) {
        for (Parameter<?> parameter : spec.parameters()) {
            if (parameter instanceof Quantity quantity) {
                assertThat(actual.get(quantity))
                        .as(quantity.name())
                        .isCloseTo(expected.get(quantity), withinPercentage(1e-9));
            } else {
                assertThat(actual.write(parameter)).isEqualTo(expected.write(parameter));
            }
        }
    }

    private void assertComesBack(Experiment<?> experiment, Set<Instrument> shown) {
        Spec<?> spec = experiment.spec();
        Recording run = experiment.recording();
        List<? extends Readout<?>> plots = List.of(spec.readout("speed"));
        SimCard<?> card = pasted(SimBlock.of(new Replay(run, shown, Scale.METRES), plots));
        assertThat(card.spec().name()).isEqualTo(spec.name());
        assertSame(spec, card.settings(), run.latest());
        assertThat(card.input().write()).isEqualTo(run.input().write());
        assertThat(card.instruments()).isEqualTo(shown);
        assertThat(card.scale()).isEqualTo(Scale.METRES);
        assertThat((Object) card.plots()).isEqualTo(shown.contains(Instrument.PLOT) ? plots : spec.plots());
        assertThat(card.lanes()).zipSatisfy(run.lanes(), (lane, original) -> {
            assertThat(lane.label()).isEqualTo(original.label());
            assertSame(
                    spec,
                    spec.apply(card.settings(), lane.assignments()),
                    spec.apply(run.latest(), original.assignments()));
        });
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void everyPresetComesBack(String name) {
        Spec<?> spec = Catalog.find(name).spec();
        assertComesBack(new Experiment<>(spec, Settings.DEFAULTS, spec.lanes()), Set.of());
        for (Preset preset : spec.presets()) {
            assertComesBack(
                    new Experiment<>(spec, spec.apply(Settings.DEFAULTS, preset.assignments()), spec.lanes()),
                    Set.of(Instrument.TIME));
        }
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void anySettingsAndInputComeBack(String name) {
        Spec<?> spec = Catalog.find(name).spec();
        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            Experiment<?> experiment = new Experiment<>(spec, Any.settings(spec, random), spec.lanes());
            experiment.launch(Any.input(spec, random));
            assertComesBack(experiment, Set.of(Instrument.PLOT, Instrument.RULER));
        }
    }

    @Test
    void everyCardInTheBuiltInCourseComesBack() {
        Course course = Course.read(DesktopFiles.builtIn());
        assertThat(course.listings().stream()
                        .flatMap(listing -> course.lesson(listing).all(Block.class).stream())
                        .flatMap(block -> block.simulator().stream())
                        .filter(SimCard::canBeKept))
                .isNotEmpty()
                .allSatisfy(card -> assertComesBack(
                        card.newExperiment(),
                        card.instruments().stream()
                                .filter(shown -> shown != Instrument.PLOT)
                                .collect(Collectors.toSet())));
    }

    @Test
    void onlyWhatWasChosenIsWritten() {
        String block = "```sim\nuse: jumper\nset: {jump-height: 77}\n```\n";
        SimCard<?> card = pasted(block);
        assertThat(SimBlock.of(new Replay(card.newExperiment().recording(), Set.of(), Scale.PIXELS), card.plots()))
                .isEqualTo(block);
    }
}
