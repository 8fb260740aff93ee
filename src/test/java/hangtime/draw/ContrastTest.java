package hangtime.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Trail;
import hangtime.physics.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** WCAG 2 level AA asks for 4.5 to 1 for text, and 3 to 1 for lines and the edges of controls. */
class ContrastTest {
    private static final List<Role> TEXT =
            List.of(Role.INK, Role.MUTED, Role.ACCENT, Role.GOOD, Role.BAD, Role.WARM, Role.KEYWORD);

    /** Prose, with its links and code, can stand on any of these. */
    private static final List<Role> BACKGROUNDS =
            List.of(Role.PAPER, Role.PANEL, Role.CARD, Role.ACCENT_WASH, Role.GOOD_WASH, Role.BAD_WASH, Role.WARM_WASH);

    private final SoftAssertions softly = new SoftAssertions();

    @AfterEach
    void reportEveryPairThatFails() {
        softly.assertAll();
    }

    private static double luminance(Rgb colour) {
        return 0.2126 * linear(colour.value() >> 16)
                + 0.7152 * linear(colour.value() >> 8)
                + 0.0722 * linear(colour.value());
    }

    private static double linear(int channel) {
        double share = (channel & 0xFF) / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }

    private static double contrast(Rgb one, Rgb other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private void require(double least, Rgb front, Rgb back, String what) {
        softly.assertThat(contrast(front, back))
                .as("%s, %s on %s", what, front.hex(), back.hex())
                .isGreaterThanOrEqualTo(least);
    }

    private static List<Rgb> skies(Theme theme) {
        return Stream.concat(Arrays.stream(World.values()).map(Scenery::of), Stream.of(Scenery.ofGravity(1)))
                .flatMap(scenery -> Stream.of(scenery.skyTop(theme), scenery.skyLow(theme)))
                .toList();
    }

    @Test
    void theFormulaGivesTheKnownRatios() {
        assertThat(contrast(Rgb.BLACK, Rgb.WHITE)).isCloseTo(21, within(1e-9));
        assertThat(contrast(Rgb.of(0x767676), Rgb.WHITE)).isCloseTo(4.54, within(0.005));
    }

    @ParameterizedTest
    @EnumSource
    void textReadsOnEveryBackground(Theme theme) {
        for (Role text : TEXT) {
            BACKGROUNDS.forEach(back -> require(4.5, theme.colour(text), theme.colour(back), text + " on " + back));
        }
        require(4.5, theme.colour(Role.ON_ACCENT), theme.colour(Role.ACCENT), "a main button");
    }

    @ParameterizedTest
    @EnumSource
    void labelsAndArrowsShowOnEverySky(Theme theme) {
        for (Rgb sky : skies(theme)) {
            TEXT.forEach(role ->
                    require(role == Role.INK || role == Role.MUTED ? 4.5 : 3, theme.colour(role), sky, role.name()));
        }
    }

    @ParameterizedTest
    @EnumSource
    void trailsReadAsTextOnACardAndShowAsLinesOnEverySky(Theme theme) {
        for (int style = 0; style < Trail.STYLES; style++) {
            Rgb colour = theme.trail(style).colour();
            require(4.5, colour, theme.colour(Role.CARD), "a trail's label");
            skies(theme).forEach(sky -> require(3, colour, sky, "a trail"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theEdgesOfControlsShow(Theme theme) {
        for (Role back : List.of(Role.CARD, Role.PANEL, Role.PAPER)) {
            require(3, theme.colour(Role.EDGE), theme.colour(back), "an edge");
        }
    }

    @ParameterizedTest
    @EnumSource
    void trailsDifferByDashAsWellAsColour(Theme theme) {
        List<Stroke> trails =
                IntStream.range(0, Trail.STYLES).mapToObj(theme::trail).toList();
        assertThat(trails).extracting(Stroke::dashes).doesNotHaveDuplicates();
        assertThat(trails).extracting(Stroke::colour).doesNotHaveDuplicates();
    }
}
