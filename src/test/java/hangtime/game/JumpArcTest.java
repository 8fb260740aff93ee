package hangtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.sims.Trial;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JumpArcTest {
    private static final Spec<JumperState> SPEC = JumperSpec.SPEC;

    @Test
    void theUsualArcIsTheReferenceJumpAtFullSpeed() {
        JumpArc arc = JumpArc.of(Settings.DEFAULTS);

        assertThat(arc.apex().height()).isCloseTo(137.08, within(0.05));
        assertThat(arc.landing().x()).isCloseTo(260 * 86 / 120.0, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({
        "earth, 150, 220",
        "earth, 40, 30",
        "moon, 100, 100",
        "bob, 240, 300",
        "ninja, 90, 120",
        "celeste, 160, 150"
    })
    void draggingTheTopPutsItThereAndLeavesTheRunAlone(String preset, double x, double height) {
        Settings before = Trial.settings(SPEC, preset);
        Settings after = JumpArc.withApexAt(before, new Point(x, height));

        assertThat(JumpArc.of(after).apex().height()).isCloseTo(height, within(2.0));
        assertThat(JumpArc.of(after).apex().x()).isCloseTo(x, within(4.0));
        assertThat(after.get(JumperSpec.RUN_SPEED)).isEqualTo(before.get(JumperSpec.RUN_SPEED));
    }

    @ParameterizedTest
    @ValueSource(strings = {"earth", "ninja", "run-speed=0"})
    void draggingTheEndSetsTheDistanceAndLeavesTheHeightAlone(String setup) {
        Settings before = Trial.settings(SPEC, setup);
        JumpArc arc = JumpArc.of(JumpArc.withLandingAt(before, 120));

        assertThat(arc.landing().x()).isCloseTo(120, within(1.0));
        assertThat(arc.apex().height()).isEqualTo(JumpArc.of(before).apex().height());
    }

    @Test
    void aFlightThatIsCutShortHasNotLanded() {
        assertThat(JumpArc.of(Settings.DEFAULTS).hasLanded()).isTrue();
        assertThat(JumpArc.of(Trial.settings(SPEC, "apex-time=30")).hasLanded()).isFalse();
    }
}
