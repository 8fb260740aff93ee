package hangtime.course.quiz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.withinPercentage;

import hangtime.course.files.Yaml;
import hangtime.course.task.Quiz;
import hangtime.text.BadInputException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedAnswerTest {
    private static Question question(String keys) {
        return Quiz.read(Yaml.parse("quiz", "{id: q, " + keys + "}", 1)).pose(0);
    }

    private static String spaced(String text) {
        return text.replace('\u00a0', ' ');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.5*10^-7          | kg   | 4.5e-7
            4.5×10^-7kg        | kg   | 4.5e-7
            4.5 x 10^-7 kg     | kg   | 4.5e-7
            4,5 X 10^(−7)      | kg   | 4.5e-7
            4.5×10⁻⁷ kilograms | kg   | 4.5e-7
            4.5·10^-7          | ''   | 4.5e-7
            3×10⁸ m s⁻¹        | m/s  | 3e8
            10²                | ''   | 100
            11.65/1.575        | m/s  | 7.396825
            11.65/1.575 m/s    | m/s  | 7.396825
            (20 - 5) ÷ 3 ms^-2 | m/s² | 5
            √(2*10*45)         | m/s  | 30
            20 sin(30°)        | m/s  | 10
            1/4 1/s            | 1/s  | 0.25
            90 - 30°           | °    | 60
            100/8 %            | %    | 12.5
            """)
    void standardFormAndArithmeticAreRead(String typed, String unit, double meant) {
        assertThat(TypedAnswer.read(typed, unit)).isCloseTo(meant, withinPercentage(1e-4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.5×10^-7 g | Give this one in kg.
            4.5×10-7    | write 4.5×10^-7
            4.5*10e-7   | write 4.5*10^-7
            1/2×10^3    | write 1/(2×10^3)
            20*sin(30)  | write 20*sin(30°)
            1/0         | divides by zero
            9^9^9^9     | too large
            (1 + 2      | not closed
            1 1/2       | side by side
            3-4         | not as a range
            3 x 108 kg  | write 3 x 10^8
            9.8+-0.1    | not as a tolerance
            9.8 ± 0.1   | not a number
            1:30        | not a number
            1,750       | 1750 or 1.75
            5e          | Give this one in kg.
            e           | not a number
            lots        | not a number
            """)
    void whatIsUnclearIsAskedAboutAndNotMarked(String typed, String words) {
        assertThatThrownBy(() -> TypedAnswer.read(typed, "kg"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({
        "11.65/1.575, Read as 7.39683 kg",
        "45e-8, Read as 4.5 × 10⁻⁷ kg",
        "1 234 567, Read as 1234567 kg",
        "6.02e23, Read as 6.02 × 10²³ kg",
        "12.5, ''",
        "4.5×, ''"
    })
    void theStudentSeesHowItIsRead(String typed, String reading) {
        assertThat(spaced(TypedAnswer.reading(typed, "kg"))).isEqualTo(reading);
    }

    @ParameterizedTest
    @CsvSource({
        "1.602e-19, 1.602 × 10⁻¹⁹",
        "5.97219e24, 5.972 × 10²⁴",
        "-4.5e-7, −4.5 × 10⁻⁷",
        "0.00125, 0.00125",
        "18000000, 18000000",
        "cos(90°), 0"
    })
    void aKeyPrintsAtAnySizeAndEarnsItsOwnMark(String answer, String printed) {
        Key key = question("ask: Well, answer: " + answer).key();
        assertThat(spaced(key.solution())).isEqualTo(printed);
        assertThat(key.mark(key.solution()).correct()).isTrue();
    }

    @Test
    void aMilliwattIsNotAMegawatt() {
        assertThatThrownBy(() -> TypedAnswer.read("5 mW", "MW")).hasMessage("Give this one in MW.");
        assertThatThrownBy(() -> TypedAnswer.read("10/2 MJ", "mJ")).hasMessage("Give this one in mJ.");
        assertThat(TypedAnswer.read("5E3 mw", "MW")).isEqualTo(5000);
    }

    @Test
    void zeroIsNotATinyAnswer() {
        assertThat(question("ask: Well, answer: 1.6e-19").mark("0").correct()).isFalse();
        assertThat(question("ask: Well, answer: 0.3 - 0.1 - 0.2").mark("0").correct())
                .isTrue();
    }

    @Test
    void tinyNumbersInAQuestionKeepTheirDigitsInProseAndInTex() {
        Question question = question("vary: {q: [1.6e-19]}, ask: '{{q}} or ${{2 * q}}$ or {{q * 1e12}}', answer: q");
        assertThat(spaced(question.ask())).isEqualTo("1.6 × 10⁻¹⁹ or $3.2 \\times 10^{-19}$ or 0.00000016");
    }

    @Provide
    Arbitrary<List<String>> pieces() {
        return Arbitraries.of("1 9 10 0 . , e 999 ^ ^- ( ) * x × / - % ° ² ⁻ √ ½ π sin log pow kg m/s ·".split(" ", -1))
                .injectDuplicates(0.2)
                .list()
                .ofMaxSize(9);
    }

    @Property(seed = "1", tries = 5000)
    void anythingTypedIsMarkedOrAskedAbout(@ForAll("pieces") List<String> pieces) {
        Key key = new NumberKey(5, new NumberKey.Tolerance(1, true), "kg", List.of());
        String typed = String.join("", pieces);
        Throwable thrown = catchThrowable(() -> key.mark(typed).adding(key.show(typed)));
        assertThat(thrown == null || thrown instanceof BadInputException)
                .as(typed + ": " + thrown)
                .isTrue();
    }
}
