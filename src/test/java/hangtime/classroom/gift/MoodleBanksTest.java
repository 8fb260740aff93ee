package hangtime.classroom.gift;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Span;
import hangtime.course.files.Problem;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.MatchKey;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Moodle exports and teachers type comes through whole, or is reported on its line. */
class MoodleBanksTest {
    @TempDir
    Path folder;

    private Imported file(String name) throws URISyntaxException {
        return Imported.of(
                GiftImport.of(
                        Path.of(requireNonNull(getClass().getResource(name)).toURI())),
                folder);
    }

    private Imported text(String gift) {
        return Imported.of(GiftImport.of("bank.gift", gift), folder);
    }

    private static ChoiceKey choices(Imported bank, int question) {
        return (ChoiceKey) bank.question(question).key();
    }

    private static List<String> formulas(Imported bank, int question) {
        return bank.spans(bank.question(question).ask()).stream()
                .filter(span -> span.is(Span.Style.FORMULA))
                .map(Span::text)
                .toList();
    }

    private static String saidOf(Imported bank, int line) {
        return bank.result().problems().stream()
                .filter(problem -> problem.line() == line)
                .toList()
                .toString();
    }

    @Test
    void aClozeGapIsAnErrorThatNamesCloze() throws URISyntaxException {
        Imported bank = file("cloze-one-gap.gift");
        assertThat(bank.result().questions()).isZero();
        assertThat(saidOf(bank, 1)).contains("error", "Cloze");
        assertThat(saidOf(bank, 3)).contains("error", "Cloze");
    }

    @Test
    void aTildeBeforeAnEqualsSignMarksTheRightChoice() throws URISyntaxException {
        Imported bank = file("tilde-equals.gift");
        assertThat(choices(bank, 0).options()).hasSize(3);
        assertThat(choices(bank, 0).solution()).isEqualTo("speeds up");
        assertThat(bank.result().problems()).isEmpty();
    }

    @Test
    void everyFormulaBetweenDollarsIsTypeset() throws URISyntaxException {
        Imported bank = file("dollar-maths.gift");
        assertThat(formulas(bank, 0)).containsExactly("v_0", "t", "\\Delta x");
        assertThat(formulas(bank, 1)).containsExactly("\\frac{1}{2} g t^2");
        assertThat(bank.result().problems()).extracting(Problem::line).containsExactly(3);
    }

    @Test
    void anExportIsCarriedOverOrReported() throws URISyntaxException {
        Imported bank = file("moodle-export.gift");
        assertThat(bank.result().questions()).isEqualTo(10);
        assertThat(choices(bank, 0).shuffle()).isTrue();
        assertThat(saidOf(bank, 1)).isEqualTo("[]");
        assertThat(saidOf(bank, 17)).contains("error", "\"cloze\" is left out");
        assertThat(bank.question(2).mark("6.68e-11").correct()).isTrue();
        assertThat(bank.question(2).mark("6.69e-11").feedback()).containsExactly("no");
        assertThat(bank.question(3).ask()).isEqualTo("Gravity pulls down.<br>Die Schwerkraft zieht nach unten.");
        assertThat(saidOf(bank, 29)).contains("translations");
        assertThat(bank.question(4).mark("->").correct()).isTrue();
        assertThat(bank.question(5).mark("a\nb\nc").correct()).isTrue();
        assertThat(bank.question(6).ask()).contains("// speed<br>v = v + 1;<br>System");
        assertThat(bank.question(7).ask()).isEqualTo("Line one<br>line two");
        assertThat(bank.question(8).mark("half").credit()).isEqualTo(0.5);
        assertThat(saidOf(bank, 54)).contains("Moodle gives full marks");
        assertThat(bank.question(9).mark("25%").credit()).isEqualTo(0.25);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
    Given\\nu \\= 3                                           ¦ Given<br>u = 3
    Is $$\\nu \\ne 2$$ so?                                    ¦ Is $\\nu \\ne 2$ so?
    Is [tex]x^2[/tex] or $ v_0 $ or $2 g h$ so?               ¦ Is $x^2$ or $v_0$ or $2 g h$ so?
    Sum $a+$b in $A$1                                         ¦ Sum \\$a+\\$b in \\$A\\$1
    One \\ntwo                                                ¦ One<br>two
    One<br>\\ntwo                                             ¦ One<br>two
    [plain]if x\\:\\n  y                                      ¦ if x:<br>&nbsp;&nbsp;y
    [html]if x\\:<br>&nbsp; y                                 ¦ if x:<br>&nbsp;&nbsp;y
    [html]<code>a; // b<br>c;</code>                          ¦ `a; // b`<br>`c;`
    [html]<p style="white-space: pre">a\\nb</p>               ¦ a<br>b
    [html]10<span style="vertical-align: super">2</span>      ¦ 10²
    [html]<b style="font-weight:normal">Is <span style="font-weight:700">not</span></b> ¦ Is **not**
    [html]Is a<b                                              ¦ Is a\\<b
    ¬\ufeff// joined\n::T::Two exports¬                       ¦ Two exports
    ¬// question: 7  name: T\n\n::T::Set apart¬               ¦ Set apart
    """)
    void textComesThroughWhole(String stem, String markdown) {
        Imported bank = text(stem + "{T}");
        assertThat(bank.question(0).ask()).isEqualTo(markdown);
        assertThat(bank.result().problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
    Law?{=F = ma ~m}                                    ¦ 1 ¦ starts another answer
    Law?{=v=at}                                         ¦ 1 ¦ starts another answer
    Laws?{~%50%F=ma ~%50%b}                             ¦ 1 ¦ starts another answer
    ¬Law?{\n=a#Since\nF = ma\n~b\n}¬                    ¦ 3 ¦ starts another answer
    Which?{=C# ~Java}                                   ¦ 1 ¦ starts its feedback
    Which?{=a ~b ~#include}                             ¦ 1 ¦ empty choice
    Is $x^{2}$ even?                                    ¦ 1 ¦ has no = before it
    Match{=a -> m/s<sup>2</sup> =b -> m}                ¦ 1 ¦ plain text
    Match{=a -> b -> c =d -> e}                         ¦ 1 ¦ several arrows
    [html]Hm<span hidden>True</span>{T}                 ¦ 1 ¦ hides
    [html]<font face="Symbol">D</font>t{T}              ¦ 1 ¦ font of symbols
    \\{mlang en\\}Up\\{mlang\\}\\{mlang de\\}Auf\\{mlang\\}{T} ¦ 1 ¦ translations
    ¬int v;\n// speed\nv++;{T}¬                         ¦ 2 ¦ as a comment
    """)
    void whatMayBeMisreadIsWarnedOf(String question, int line, String words) {
        Imported bank = text(question);
        assertThat(bank.result().questions()).isOne();
        assertThat(bank.result().problems())
                .singleElement()
                .asString()
                .startsWith("bank.gift:" + line + ": warning")
                .contains(words);
    }

    @Test
    void aChoiceWithNoMarkIsWrongAsInMoodle() {
        assertThat(choices(text("Which?{up ~left =down}"), 0).solution()).isEqualTo("down");
    }

    @Test
    void aNumberedCharacterStartsNoFeedback() {
        assertThat(choices(text("Which?{=&#916;x ~x}"), 0).solution()).isEqualTo("Δx");
    }

    @Test
    void anArrowInAPromptOrInFeedbackIsText() {
        Imported bank = text("Match{=p->x -> field =*p -> value}\n\nName it.{=lambda#As in a -> b.}");
        assertThat(((MatchKey) bank.question(0).key()).options()).containsExactly("field", "value");
        assertThat(bank.question(1).mark("lambda").correct()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "None of the above., false",
        "Both A and B, false",
        "(a) and (b) are correct, false",
        "'Options A, B, and C', false",
        "Either A or B, false",
        "Just above the floor, true"
    })
    void aQuestionIsShuffledUnlessAChoicePointsAtTheOthers(String last, boolean shuffled) {
        Imported bank = text("Where?{=Up ~Down ~" + last + "}");
        assertThat(choices(bank, 0).shuffle()).isEqualTo(shuffled);
        assertThat(bank.result().problems()).hasSize(shuffled ? 0 : 1);
    }
}
