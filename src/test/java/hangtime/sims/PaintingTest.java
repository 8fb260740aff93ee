package hangtime.sims;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Description;
import hangtime.draw.Overlays;
import hangtime.draw.Painter;
import hangtime.draw.Picture;
import hangtime.draw.Plots;
import hangtime.draw.Tape;
import hangtime.draw.Theme;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Motion;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.io.picture.SvgPen;
import hangtime.sims.jumper.AnyLevel;
import hangtime.sims.launch.Ball;
import hangtime.sims.launch.Launch;
import hangtime.sims.launch.LaunchPainter;
import hangtime.text.Scale;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class PaintingTest {
    private static final String LABEL = "<b>&";

    private static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)));
    }

    private static <S extends Motion> String everything(
            Simulator<S> simulator, Experiment<S> experiment, Random random) {
        Picture<S> picture = new Picture<>(
                experiment,
                List.of(Scale.values()).get(random.nextInt(2)),
                Set.copyOf(simulator.instruments()),
                List.of(),
                false,
                random.nextBoolean());
        Painter<S> painter = simulator.painter();
        Area area = new Area(0, 0, Painter.MIN_WIDTH + random.nextInt(500), Painter.MIN_HEIGHT + random.nextInt(300));
        Camera camera = painter.aim(picture, area);
        return SvgPen.draw(
                area, List.of(Theme.values()).get(random.nextInt(3)), Description.of(picture, painter), pen -> {
                    painter.paintStill(pen, camera, picture);
                    Overlays.paintMoving(pen, painter, camera, picture);
                    Tape.USUAL.paint(pen, camera, picture.scale());
                    Plots<S> plots = new Plots<>(
                            picture,
                            List.of(
                                    simulator.spec().readout("height"),
                                    simulator
                                            .spec()
                                            .readouts()
                                            .get(random.nextInt(
                                                    simulator.spec().readouts().size()))),
                            area);
                    plots.paintStill(pen);
                    plots.paintMoving(pen);
                    painter.strips().values().forEach(strip -> strip.paint(pen, picture));
                });
    }

    @Provide
    Arbitrary<Simulator<?>> simulators() {
        return Arbitraries.of(Catalog.all());
    }

    @Property(seed = "1", tries = 200, shrinking = ShrinkingMode.OFF)
    void anyMomentOfAnyRunIsWellFormedSvg(@ForAll("simulators") Simulator<?> simulator, @ForAll long seed)
            throws Exception {
        Random random = new Random(seed);
        assertWellFormed(anyMoment(simulator, Any.settings(simulator.spec(), random), random));
    }

    @Property(seed = "2", tries = 25, shrinking = ShrinkingMode.OFF)
    void soIsAnyMomentAmongWallsAndPieces(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        assertWellFormed(anyMoment(Catalog.find("jumper"), AnyLevel.withEverything(random), random));
    }

    private static void assertWellFormed(String svg) throws Exception {
        assertThat(svg).doesNotContain("NaN", "Infinity", "=\"−", "rx=\"-", "ry=\"-");
        assertThat(parse(svg).getElementsByTagName("b").getLength()).isZero();
    }

    private static <S extends Motion> String anyMoment(Simulator<S> simulator, Settings settings, Random random) {
        Spec<S> spec = simulator.spec();
        List<Lane> lanes = spec.lanes().size() > 1 || random.nextBoolean()
                ? spec.lanes()
                : List.of(new Lane(LABEL, List.of()), new Lane("other", List.of()));
        Experiment<S> experiment = new Experiment<>(spec, settings, lanes);
        for (int runs = random.nextInt(3); runs > 0; runs--) {
            experiment.pin();
            experiment.launch(Any.input(spec, random), LABEL);
            for (int left = random.nextInt(400); left > 0; left--) {
                experiment.playback().stepForward();
            }
            experiment.playback().seek(random.nextInt(600));
        }
        try {
            return everything(simulator, experiment, random);
        } catch (RuntimeException crash) {
            throw new AssertionError(experiment.recording().write().toString(), crash);
        }
    }

    @Test
    void aBodysLabelStaysText() throws Exception {
        Simulator<Ball> simulator = new Simulator<>(Launch.SPEC, new LaunchPainter());
        Experiment<Ball> experiment = new Experiment<>(
                Launch.SPEC, Settings.DEFAULTS, List.of(new Lane(LABEL, List.of()), new Lane("other", List.of())));
        assertThat(parse(everything(simulator, experiment, new Random(1)))
                        .getDocumentElement()
                        .getTextContent())
                .contains(LABEL);
    }

    @Test
    void charactersThatXmlCannotHoldBecomeSpaces() throws Exception {
        String words = "a" + (char) 0 + (char) 0xFFFF + (char) 0xD800 + "🚀";
        String svg = SvgPen.draw(new Area(0, 0, 10, 10), Theme.LIGHT, words, pen -> {});
        assertThat(parse(svg).getDocumentElement().getTextContent()).isEqualTo("a   🚀");
    }
}
