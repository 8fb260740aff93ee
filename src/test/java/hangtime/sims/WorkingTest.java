package hangtime.sims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Motion;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.Working;
import hangtime.sims.jumper.AnyLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Scale;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Reads the arithmetic as a student would, and works every line out again. */
class WorkingTest {
    private static final String NUMBER = "\\(?(-?[\\d.]+)\\)?";
    private static final Pattern SUM =
            Pattern.compile("\\w+ = " + NUMBER + " ([-+]) " + NUMBER + " × 1/(\\d+) = " + NUMBER);
    private static final Pattern PRODUCT = Pattern.compile("\\w+ = " + NUMBER + " × " + NUMBER + " = " + NUMBER);

    /** The most that rounding to one decimal hides. */
    private static final double ROUNDING = 0.0501;

    @Provide
    Arbitrary<Spec<?>> specs() {
        return Arbitraries.of(Catalog.all()).map(Simulator::spec);
    }

    @Test
    void theEarthJumpBeginsWithItsTakeOffGravityAndMove() {
        List<Sample<JumperState>> run =
                Trial.of(JumperSpec.SPEC, "", "0:+jump", 1).samples();
        assertThat(JumperSpec.SPEC
                        .explainer()
                        .working(run.get(0), run.get(1), Scale.PIXELS)
                        .lines())
                .extracting(Working.Line::sum)
                .containsExactly(
                        "vy = −700", "vy = −700 + 1750 × 1/120 = −685.4", "height = 0 − (−685.4) × 1/120 = 5.71");
    }

    @Test
    void aCardInMetresDoesItsArithmeticInMetres() {
        List<Sample<JumperState>> run =
                Trial.of(JumperSpec.SPEC, "", "0:+jump", 1).samples();
        assertThat(JumperSpec.SPEC
                        .explainer()
                        .working(run.get(0), run.get(1), Scale.METRES)
                        .lines())
                .extracting(Working.Line::sum)
                .containsExactly(
                        "vy = −7", "vy = −7 + 17.5 × 1/120 = −6.854", "height = 0 − (−6.854) × 1/120 = 0.0571");
    }

    @Property(seed = "1", tries = 150)
    void everyLineIsTrueAndTheLastOnesAreTheNextState(@ForAll("specs") Spec<?> spec, @ForAll long seed) {
        Random random = new Random(seed);
        assertTrueThroughout(spec, Any.settings(spec, random), random);
    }

    @Property(seed = "2", tries = 60)
    void theSameHoldsAmongWallsAndPieces(@ForAll long seed) {
        Random random = new Random(seed);
        assertTrueThroughout(JumperSpec.SPEC, AnyLevel.withEverything(random), random);
    }

    private static <S extends Motion> void assertTrueThroughout(Spec<S> spec, Settings base, Random random) {
        Settings settings = spec.apply(
                base, spec.lanes().get(random.nextInt(spec.lanes().size())).assignments());
        List<Sample<S>> run =
                Trial.of(spec, settings, Any.input(spec, random), 2).samples();
        for (int i = 1; i < run.size(); i++) {
            S before = run.get(i - 1).state();
            S after = run.get(i).state();
            Map<String, Double> values = new HashMap<>(
                    Map.of("x", before.x(), "height", before.height(), "vx", before.vx(), "vy", before.vy()));
            List<Working.Line> lines = spec.explainer()
                    .working(run.get(i - 1), run.get(i), Scale.PIXELS)
                    .lines();
            for (Working.Line line : lines) {
                for (String sum : line.sum().replace('−', '-').split(", ", -1)) {
                    follow(sum, values);
                }
            }
            assertThat(values.get("x")).as("x after %s", lines).isCloseTo(after.x(), within(ROUNDING));
            assertThat(values.get("height")).as("height after %s", lines).isCloseTo(after.height(), within(ROUNDING));
            assertThat(values.get("vy")).as("vy after %s", lines).isCloseTo(after.vy(), within(ROUNDING));
            if (!after.onGround()) {
                assertThat(values.get("vx")).as("vx after %s", lines).isCloseTo(after.vx(), within(ROUNDING));
            }
        }
    }

    private static void follow(String line, Map<String, Double> values) {
        String[] sides = line.split(" = ", -1);
        if (sides.length == 1) {
            return;
        }
        double result = Double.parseDouble(sides[sides.length - 1]);
        if (sides.length == 3) {
            Matcher sum = SUM.matcher(line);
            Matcher product = PRODUCT.matcher(line);
            double from;
            if (sum.matches()) {
                from = Double.parseDouble(sum.group(1));
                double change = Double.parseDouble(sum.group(2) + "1")
                        * Double.parseDouble(sum.group(3))
                        / Double.parseDouble(sum.group(4));
                assertThat(result).as(line).isCloseTo(from + change, within(3 * ROUNDING));
            } else {
                assertThat(product.matches()).as(line).isTrue();
                from = Double.parseDouble(product.group(1));
                assertThat(result)
                        .as(line)
                        .isCloseTo(
                                from * Double.parseDouble(product.group(2)),
                                within(2 * ROUNDING + Math.abs(from) * 5e-5));
            }
            assertThat(values.get(sides[0])).as("the start of %s", line).isCloseTo(from, within(2 * ROUNDING));
        }
        values.put(sides[0], result);
    }
}
