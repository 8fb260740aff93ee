package hangtime.ui.prose;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Course;
import hangtime.course.Glossary;
import hangtime.io.course.DesktopFiles;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpokenFormulaTest {
    private static final String MARKUP = "[\\\\{}^_]";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            \\frac{v_0^2}{2g} | v zero squared over 2 g
            h = \\tfrac{1}{2} g t^2 | h equals one half g t squared
            \\frac12 at^2 | one half a t squared
            v = \\sqrt{\\frac{2\\,GM}{r}} | v equals the square root of 2 G M over r
            \\sqrt{2} h + 1 | the square root of 2, end root, h plus 1
            \\frac{\\sqrt{2h}}{g} | the square root of 2 h, end root, over g
            y_{n+1} = y_n + 1 | y sub n plus 1, end sub, equals y sub n plus 1
            \\sqrt[3]{V} | the cube root of V
            \\frac{v}{g} \\times t | v over g, times t
            \\frac{u + v}{2} t | the fraction u plus v, over 2, end fraction, t
            \\frac{\\sin\\theta}{\\cos\\theta} > \\mu | sine theta over cosine theta is greater than mu
            F = ma \\qquad \\text{so} \\qquad a = F / m | F equals m a, so, a equals F over m
            (r + d)^2 | open bracket r plus d close bracket squared
            \\text{run speed} \\approx 12.5 | run speed is about 12.5
            v_{max} - v_y + v_\\text{top} | v sub max minus v sub y plus v sub top
            e^{-kt} v | e to the power minus k t, end power, v
            g = 9.81\\,\\text{m/s}^2 | g equals 9.81 metres per second squared
            3\\ \\mathrm{kg\\,m\\,s^{-1}} | 3 kilogram metres per second
            1 \\text{ s} + 2 \\text{ frames} | 1 second plus 2 frames
            6.4 \\times 10^{6}\\,\\mathrm{m} | 6.4 times 10 to the power 6 metres
            \\SI{5}{m/s} | 5 metres per second
            45^\\circ | 45 degrees
            1,200 | 1,200
            \\Delta \\vec{v} = \\int_0^T a \\, dt | Delta vector v equals the integral from 0 to T of a d t
            \\left( \\dot{x} \\right) | open bracket x dot close bracket
            \\begin{aligned} a &= 1 \\\\ b &= 2 \\end{aligned} | a equals 1; b equals 2
            \\widetilde{x} \\unheard{y} | widetilde x unheard y
            """)
    void aFormulaIsSaidAsATeacherWouldSayIt(String tex, String words) {
        assertThat(SpokenFormula.of(tex)).isEqualTo(words);
    }

    @Test
    void everyFormulaOfTheBuiltInCourseIsSaidWithoutMarkup() {
        Course course = Course.read(DesktopFiles.builtIn());
        Pattern formula = Pattern.compile("\\$\\$?([^$]+)\\$\\$?");
        List<String> formulas = Stream.concat(
                        course.listings().stream(), course.glossary().map(Glossary::listing).stream())
                .flatMap(lesson ->
                        formula.matcher(course.files().text(lesson.file())).results())
                .map(found -> found.group(1))
                .toList();

        assertThat(formulas)
                .hasSizeGreaterThan(100)
                .allSatisfy(tex -> assertThat(SpokenFormula.of(tex))
                        .isNotBlank()
                        .doesNotContainPattern(MARKUP)
                        .doesNotContain("frac ", "sqrt", "quad"));
    }

    @Test
    void groupsNestedWithoutEndAreStillRead() {
        assertThat(SpokenFormula.of("{".repeat(20_000) + "x")).isEqualTo("x");
        assertThat(SpokenFormula.of("\\sqrt{".repeat(2_000) + "x")).contains("x");
    }

    @Property(tries = 300)
    void brokenTexIsSaidWithoutMarkup(@ForAll("pieces") List<String> pieces) {
        assertThat(SpokenFormula.of(String.join("", pieces))).doesNotContainPattern(MARKUP);
    }

    @Provide
    Arbitrary<List<String>> pieces() {
        return Arbitraries.of(
                        "\\", "{", "}", "^", "_", "[", "$", "2", "m", " ", "\\frac", "\\sqrt", "\\text", "\\SI",
                        "\\int", "\\left")
                .list()
                .ofMaxSize(12);
    }
}
