package hangtime.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.text.BadInputException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
    private static final List<Control> ALL = List.of(Control.values());

    @ParameterizedTest
    @CsvSource({"0, 0", "0.001, 1", "0.1, 12", ".54, 65", "0.55, 66", "4.15, 498"})
    void anEdgeAppliesBeforeTheFirstStepAtOrAfterItsTime(String time, long step) {
        assertThat(Script.parse(time + ":+jump", ALL).edges()).containsExactly(new Edge(step, Control.JUMP, true));
    }

    @Test
    void edgesInOneStepKeepTheOrderOfTheirTimes() {
        assertThat(Script.parse("0.002:−jump\n0.001:+jump", ALL).edges())
                .extracting(Edge::down)
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource({"jump, not a button edge", "-1:+jump, not a button edge", "0:+jmup, Did you mean \"jump\""})
    void aBadEdgeIsExplained(String text, String message) {
        assertThatThrownBy(() -> Script.parse(text, ALL))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Provide
    Arbitrary<Script> scripts() {
        return Combinators.combine(
                        Arbitraries.longs().between(0, 120 * 86_400),
                        Arbitraries.of(Control.class),
                        Arbitraries.of(true, false))
                .as(Edge::new)
                .list()
                .ofMaxSize(30)
                .map(Script::new);
    }

    @Property(seed = "1")
    void aWrittenScriptReadsBackTheSame(@ForAll("scripts") Script script) {
        assertThat(Script.parse(script.write(), ALL)).isEqualTo(script);
    }
}
