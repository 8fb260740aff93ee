package hangtime.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.text.BadLineException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTextTest {
    @ParameterizedTest
    @CsvSource({
        "'...|...|###', 1, no start",
        "'...|.#.|.S.', 3, inside a wall",
        "'.S.|...', 1, inside a wall",
        "'...|S..|..S', 3, second start",
        "'..G|S..|..G', 3, second goal",
        "'||...|.S.|.x.', 5, '\"x\" in column 2'",
        "'...|\tS.', 2, A tab"
    })
    void aMistakeIsNamedWithItsLine(String rows, int line, String cause) {
        assertThatThrownBy(() -> LevelText.read(rows.replace('|', '\n'), BodySize.USUAL))
                .isInstanceOfSatisfying(
                        BadLineException.class, bad -> assertThat(bad.line()).isEqualTo(line))
                .hasMessageContaining(cause);
    }

    @Test
    void aStartThatIsTooTightForOneBodyHasRoomForASmallerOne() {
        assertThat(LevelText.read("###|#S#", new BodySize(32, 32))).isEqualTo(LevelText.read("###|#S#"));
    }

    @Test
    void spacesShortRowsAndBlankEndsReadAsTheCleanForm() {
        assertThat(LevelText.read("\r\n.\r\n\r\n s\u00a0=\t\r\n## #g\r\n\r\n"))
                .isEqualTo(LevelText.read(".....|.....|.S.=.|##.#G"));
    }

    @Test
    void aLevelOfTooManyCellsIsRefusedBeforeItIsBuilt() {
        assertThatThrownBy(() -> LevelText.read(".".repeat(5000) + "|S".repeat(5000)))
                .hasMessageContaining("16 million");
    }

    @Property(seed = "1", tries = 2000)
    void anyTextIsRefusedInWordsOrReadsBackFromItsWrittenForm(
            @ForAll @Chars({'.', '.', '#', '=', 'S', 'G', '^', 'o', '*', 'C', '|', '\n', ' '}) @StringLength(max = 12)
                    String text) {
        try {
            Level level = LevelText.read("....|" + text);
            assertThat(LevelText.read(LevelText.write(level))).isEqualTo(level);
        } catch (BadLineException refused) {
            assertThat(refused.line()).isBetween(1, 14);
        }
    }
}
