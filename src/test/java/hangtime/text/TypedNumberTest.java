package hangtime.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedNumberTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            9.8                           | ""    | 9.8
            9,8                           | ""    | 9.8
            − 9,8                         | ""    | -9.8
            +.5                           | ""    | 0.5
            0,125                         | ""    | 0.125
            1 750                         | ""    | 1750
            1'750                         | ""    | 1750
            1,750.5                       | ""    | 1750.5
            1.750,5                       | ""    | 1750.5
            1,000,000                     | ""    | 1000000
            1.75E3                        | ""    | 1750
            1,75 × 10^3                   | ""    | 1750
            1.6 x 10⁻¹⁹ C                 | C     | 1.6e-19
            2*10^(-3) 1/s                 | 1/s   | 0.002
            ９８０                           | ""    | 980
            980px/s^2                     | px/s² | 980
            980 pixels per second squared | px/s² | 980
            60 degrees                    | °     | 60
            6.32 1/s                      | 1/s   | 6.32
            8 1/s                         | 1/s   | 8
            81/s                          | 1/s   | 81
            """)
    void aNumberReadsAsItWasMeant(String typed, String unit, double meant) {
        assertThat(TypedNumber.parse(typed, unit)).isEqualTo(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "abc",
                "NaN",
                "Infinity",
                "1e999",
                "1.2.3",
                "2+2",
                "1/2",
                "1 1/2",
                "10²",
                "3 4",
                "10, 20",
                "1.5 2.5",
                "--1"
            })
    void whatIsNotOneNumberIsRefused(String typed) {
        assertThatThrownBy(() -> TypedNumber.parse(typed, ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("such as 12.5");
    }

    @Test
    void anAmbiguousCommaIsAskedAbout() {
        assertThatThrownBy(() -> TypedNumber.parse("1,750", "")).hasMessageContaining("1750 or 1.75");
    }

    @Test
    void anotherUnitIsNotTakenForTheExpectedOne() {
        assertThatThrownBy(() -> TypedNumber.parse("9.8 m/s²", "px/s²")).hasMessage("Give this one in px/s².");
    }

    @Property(seed = "1")
    void whatIsWrittenExactlyReadsBack(@ForAll @LongRange(min = -1_000_000_000, max = 1_000_000_000) long thousandths) {
        assertThat(TypedNumber.parse(Numbers.exact(thousandths / 1000.0), "")).isEqualTo(thousandths / 1000.0);
    }

    @Test
    void aLongPasteIsRefusedBeforeAnyPatternCrawlsOverIt() {
        String paste = "1".repeat(1_000_000) + "\u2028";
        assertThat(TypedNumber.mayBeThousands(paste)).isFalse();
        assertThatThrownBy(() -> TypedNumber.parse(paste, "")).hasMessageContaining("is not a number");
    }
}
