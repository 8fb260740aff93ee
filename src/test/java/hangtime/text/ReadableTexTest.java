package hangtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadableTexTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h = \\frac{v_0}{2} \\times t = \\frac{v_0^2}{2g} | h = v₀/2 × t = v₀²/(2g)
            g = \\frac{v - u}{t}                             | g = (v - u)/t
            \\frac{900}{120} = 7.5 \\text{ px}               | 900/120 = 7.5 px
            v_{\\text{escape}} = \\sqrt{\\frac{2\\,GM}{r^2}} | v_escape = √((2 GM)/r²)
            v_\\text{next} \\qquad \\tan\\theta > \\mu       | v_next tan θ > μ
            -\\ln(\\text{factor}) \\approx \\vec{a}          | -ln(factor) ≈ vec(a)
            \\frac{1}{2} g t^2                               | (1/2) g t²
            \\frac12\\mu                                     | (1/2)μ
            2\\frac{1}{2}                                    | 2(1/2)
            \\frac{a}{\\frac{b}{c}}                          | a/(b/c)
            \\left(\\frac{a}{b}\\right)^{-1}                 | (a/b)⁻¹
            e^{-kt} \\sqrt[3]{8} 30^\\circ 5\\%              | e^(-kt) ³√(8) 30° 5%
            """)
    void aFormulaMeansTheSameOnOneLine(String tex, String line) {
        assertThat(ReadableTex.of(tex)).isEqualTo(line);
    }

    @Property(tries = 300, seed = "1")
    void brokenTexStillGivesOneLine(@ForAll("tokens") List<String> tokens) {
        assertThat(ReadableTex.of(String.join("", tokens))).doesNotContain("\n");
    }

    @Provide
    Arbitrary<List<String>> tokens() {
        return Arbitraries.of("\\frac", "\\sqrt", "\\text", "\\", "{", "}", "[", "]", "^", "_", "x", "2", "\n")
                .list()
                .ofMaxSize(12);
    }
}
