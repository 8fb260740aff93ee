package hangtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.code.Given;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameCodeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "double A = 1, GRAVITY = 2;",
                "double A = Math.min(1, 2), GRAVITY;",
                "void f() { } static final Double GRAVITY = 2.0;",
                "double[] GRAVITY = {1, 2};",
                "double GRAVITY[];",
                "// GRAVITY\nString s = \"GRAVITY\";",
                "double MY_GRAVITY = 1;"
            })
    void aNameOfTheCodesOwnIsNoSlider(String code) {
        assertThat(GameCode.given(code)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "double a = GRAVITY, b = 2;",
                "double a = Math.min(1, GRAVITY);",
                "double[] a = {1, GRAVITY};",
                "boolean a = 1 > GRAVITY;",
                "void f() { double GRAVITY = 1; } double g() { return GRAVITY; }"
            })
    void aSliderIsGivenWhereverItIsNamed(String code) {
        assertThat(GameCode.given(code)).extracting(Given::javaName).containsExactly("GRAVITY");
    }

    @Test
    void aSliderIsLiveIfItMovesOneThatIsNamedOrTheGameUsesIt() {
        assertThat(GameCode.live("void f() { double RUN_SPEED = 5; g(GRAVITY, RUN_SPEED); }"))
                .extracting(Quantity::name)
                .containsExactly(
                        "jump-height", "apex-time", "gravity", "spring-speed", "body-width", "body-height", "ceiling");
    }

    @Test
    void aDesignIsWrittenWithOnlyTheRulesThatItUses() {
        assertThat(GameCode.given(SliderCode.of(Settings.DEFAULTS)))
                .extracting(Given::javaName)
                .containsExactly("GRAVITY", "JUMP_SPEED", "MAX_FALL", "FALL_MULTIPLIER", "JUMP_CUT", "RUN_SPEED");
    }
}
