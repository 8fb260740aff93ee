package hangtime.classroom.gift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.course.Span;
import hangtime.course.files.Problem;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.Verdict;
import hangtime.course.task.Quiz;
import hangtime.fuzz.Fuzzer;
import hangtime.io.TextDecoder;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GiftImportTest {
    private static final String BANK = """
    $CATEGORY: $course$/top/Jumps/Up//down

    // [id:j1] [tag:easy]
    ::Top::[html]<p>At the <b>top</b>, is \\(v^2 \\= 0\\)?</p><ul><li>m/s<sup>2</sup></li></ul>{T#Look again.#Yes.####It turns.}

    A jump is a {~line =parabola#Good. ~%50%curve} in the air.

    [markdown]Tick `both`\\n```\\ncode\\n```{~%50%up ~%50%down ~%-100%left}

    Name it.{=gravity =%50%weigh*#Close.}

    How fast?{#=9.8:0.1 =%50%9..11#Near. ~#Far.}

    Match.{=v -> m/s =a -> m/s² = -> kg}

    [html]<table><tr><td><a href\\="https://example.org">a</a></td><td><img src\\="@@PLUGINFILE@@/a b.png"></td></tr></table>

    Explain.{####A model answer.}
    """;

    @TempDir
    Path folder;

    private Imported imported(String gift) {
        return Imported.of(GiftImport.of("bank.gift", gift), folder);
    }

    @Test
    void everyKindKeepsItsMarksAndFeedback() {
        Imported bank = imported(BANK);
        assertThat(bank.result().questions()).isEqualTo(7);
        assertThat(bank.result().markdown())
                .contains("## Jumps: Up/down", "id: j1", "$v^2 = 0$", "- m/s²", "A model answer.");
        assertThat(bank.question(0).mark("false").feedback()).containsExactly("Look again.");
        assertThat(bank.question(0).mark("true").feedback()).containsExactly("Yes.\n\nIt turns.");
        assertThat(bank.question(1).ask()).isEqualTo("A jump is a _____ in the air.");
        assertThat(bank.question(1).mark("curve").credit()).isEqualTo(0.5);
        assertThat(bank.question(2).mark("up\ndown").correct()).isTrue();
        assertThat(bank.question(3).mark("Weight")).isEqualTo(new Verdict(0.5, List.of("Close."), List.of()));
        assertThat(Stream.of("9.7", "9.9", "11", "11.01")
                        .map(typed -> bank.question(4).mark(typed).credit()))
                .containsExactly(1.0, 1.0, 0.5, 0.0);
        assertThat(bank.question(4).mark("0").feedback()).containsExactly("Far.");
        assertThat(((MatchKey) bank.question(5).key()).options()).containsExactlyInAnyOrder("m/s", "m/s²", "kg");
        assertThat(bank.result().problems()).extracting(Problem::line).containsExactly(4, 16, 18);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
    \\~ \\= \\# \\{ \\} \\: \\\\n          ¦ ~ = # { } : \\n
    Is $5 less than 6$, or $7?             ¦ Is $5 less than 6$, or $7?
    Fill \\{\\{x\\}\\} in                  ¦ Fill {{x}} in
    If a<b and c>d, use List<String>       ¦ If a<b and c>d, use List<String>
    2*3*4 and a_b_c and `d` [e](f)         ¦ 2*3*4 and a_b_c and `d` [e](f)
    1. Not a list                          ¦ 1. Not a list
    - 5 m                                  ¦ - 5 m
    [plain]<b>&amp;</b> $$x$$              ¦ <b>&amp;</b> $$x$$
    [markdown]From $5 to 6$                ¦ From $5 to 6$
    [html]<b>Note:</b>x<i>y</i><b>z</b>    ¦ Note:xyz
    [html]10<sup>-3</sup> &lt; v<sub>0</sub> ¦ 10⁻³ < v₀
    key: value # not YAML                  ¦ key: value # not YAML
    """)
    void textReadsAsItWasMeant(String stem, String shown) {
        Imported bank = imported(stem + "{T}");
        assertThat(bank.words(bank.question(0).ask())).isEqualTo(shown);
        assertThat(bank.result().problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Is $$a \\neq b$$2 so?", "Is \\(a \\\\neq b\\) so?", "Is $ a \\\\neq b $ so?"})
    void moodlesMathsBecomesAFormula(String stem) {
        Imported bank = imported(stem + "{T}");
        assertThat(bank.spans(bank.question(0).ask()))
                .filteredOn(span -> span.is(Span.Style.FORMULA))
                .extracting(Span::text)
                .containsExactly("a \\neq b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
    Open {=a              ¦ error   ¦ not closed
    Shut =a}              ¦ error   ¦ no { before
    One {T} two {F}       ¦ error   ¦ one pair of braces
    ::Title {T}           ¦ error   ¦ closing ::
    None {~a ~b}          ¦ error   ¦ add up to 100%
    Half {=%50%a}         ¦ error   ¦ earns 100%
    Much {=%150%a}        ¦ error   ¦ A weight runs
    Word {#ten}           ¦ error   ¦ not a number
    Back {#5..1}          ¦ error   ¦ lower number
    Gap {=a ~}            ¦ error   ¦ is empty
    Pair {=a -> b =c}     ¦ error   ¦ prompt -> match
    {T}                   ¦ error   ¦ no text
    [html]<video></video>Hm{T} ¦ warning ¦ <video>
    [html]<u>Not</u>{T}   ¦ warning ¦ underlining
    <img src="data:x">{T} ¦ warning ¦ stored inside
    <a href="/mod">x</a>{T} ¦ warning ¦ leads nowhere
    $$\\oops$$ {T}        ¦ warning ¦ cannot be typeset
    Twin {=a ~b ~b}       ¦ warning ¦ same text
    """)
    void whatIsNotCarriedOverIsReportedWithItsLineAndTheRestImports(String question, String severity, String words) {
        GiftImport result = imported("First{T}\n\n// a comment\n" + question + "\n\nLast{F}")
                .result();
        assertThat(result.problems())
                .singleElement()
                .asString()
                .startsWith("bank.gift:4: " + severity)
                .contains(words);
        assertThat(result.questions()).isEqualTo(severity.equals("error") ? 2 : 3);
    }

    @Test
    void aBlankLineAmongAnswersIsForgivenAndAStrayEqualsSignIsPointedOut() {
        Imported bank = imported("Which?{\n=a\n\n// why not\n~b#Since F = ma\n}");
        assertThat(bank.result().questions()).isEqualTo(1);
        assertThat(bank.result().problems())
                .singleElement()
                .asString()
                .startsWith("bank.gift:5: warning")
                .contains("\\=");
    }

    @Test
    void aDescriptionCannotBecomeABlockOrHideWhatFollows() {
        Imported bank = imported("[markdown]```journal\nid: a\nask: b\n\n::x --> y::[markdown]<!-- open\n\nReal{T}");
        assertThat(bank.lesson().tasks()).singleElement().isInstanceOf(Quiz.class);
    }

    @Test
    void idsSurviveRewordingAndReorderingEvenWhereTitlesRepeat() {
        List<String> before = ids("::A::One{T}\n\n::B::Two{T}\n\n::B::Three{T}\n\nFour{=a ~b}");
        List<String> after = ids("Four{~c =a}\n\n::B::Three{F}\n\n::B::Two{T}\n\n::A::Reworded{T}");
        Collections.reverse(after);
        assertThat(after).isEqualTo(before).doesNotHaveDuplicates();
    }

    private List<String> ids(String gift) {
        return imported(gift).lesson().tasks(Quiz.class).stream()
                .map(task -> task.id())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    @Test
    void aFileSavedOnWindowsReadsLikeACleanOne() throws IOException {
        Path file =
                Files.writeString(folder.resolve("bank.gift"), BANK.replace("\n", " \r\n"), StandardCharsets.UTF_16);
        assertThat(GiftImport.of(file).markdown())
                .isEqualToIgnoringWhitespace(GiftImport.of("bank.gift", BANK).markdown());
    }

    @Test
    void theLimitsOfAFileAndOfALessonAreNamed() throws IOException {
        Path file = Files.write(folder.resolve("big.gift"), new byte[20 * 1024 * 1024 + 1]);
        assertThatThrownBy(() -> GiftImport.of(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("20 MB");
        assertThatThrownBy(() -> GiftImport.of("many.gift", "Q{T}\n\n".repeat(100_000)))
                .hasMessageContainingAll("limit of 2 MB", "one category at a time");
        assertThat(GiftImport.of("tags.gift", "<br>".repeat(100_001) + "Q{T}").problems())
                .anyMatch(problem -> problem.message().contains("limit of 100000"));
    }

    @Test
    void theLimitIsOnTheLessonAndNotOnWhatTheBankSpendsOnPictures() {
        String picture = "[html]<img src\\=\"data\\:image/png;base64," + "A".repeat(3_000_000) + "\">Q{T}";
        assertThat(GiftImport.of("picture.gift", picture).questions()).isOne();
        // Each star is escaped, and so takes two bytes.
        assertThatThrownBy(() -> GiftImport.of("stars.gift", "a*".repeat(700_000)))
                .hasMessageContaining("limit of 2 MB");
    }

    @Test
    void aMutatedBankGivesALessonThatPassesCheck() throws Exception {
        String pieces =
                "~ #### \\n :: -> %50% .. $$ \\( \\) ``` <pre> <li> <!-- <details> &#0; &#xfdd0; &#133; &#xd800; [markdown] [html] // ---";
        new Fuzzer("gift", List.of(BANK), pieces).run(100, input -> {
            String gift = TextDecoder.decode(input);
            long lines = gift.lines().count();
            assertThat(imported(gift).result().problems())
                    .allMatch(problem -> problem.line() >= 1 && problem.line() <= lines);
        });
    }
}
