package hangtime.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.html.ProseHtml;
import hangtime.course.files.Problem;
import hangtime.text.Direction;
import hangtime.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Markdown that was written for other tools comes through whole, or with a warning on the line. */
class ForeignMarkdownTest {
    private final TestCourse course;

    ForeignMarkdownTest(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    private Lesson sample(String name) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("markdown/" + name + ".md")) {
            return course.lesson(new String(in.readAllBytes(), UTF_8));
        }
    }

    private static String shown(Lesson lesson) {
        return lesson.blocks().stream().map(Block::words).collect(joining(" "));
    }

    private static List<String> formulas(Lesson lesson) {
        return lesson.references().stream()
                .map(Lesson.Reference::span)
                .filter(span -> span.is(Span.Style.FORMULA) || span.is(Span.Style.DISPLAY_FORMULA))
                .map(span -> span.text().replaceAll("\\s+", " "))
                .toList();
    }

    private static Block words(String text) {
        return new Block.Paragraph(List.of(Span.plain(text)));
    }

    private static Block title(String text) {
        return new Block.Paragraph(List.of(Span.plain(text).with(Span.Style.BOLD)));
    }

    private String onPaper(Lesson lesson) {
        return new ProseHtml(course.read(), lesson).blocks(lesson.blocks());
    }

    @Test
    void aFormulaThatOpensAtTheEndOfAListItemSwallowsNothing() throws IOException {
        Lesson lesson = sample("dollars");
        assertThat(lesson.all(Block.Heading.class)).extracting(Block::words).containsExactly("Speed", "Summary");
        assertThat(formulas(lesson)).containsExactly("h = \\frac{1}{2} g t^2", "v = g t");
        assertThat(course.problems()).isEmpty();
    }

    @Test
    void mathJaxCommandsAreTypeset() throws IOException {
        assertThat(formulas(sample("tex"))).hasSize(5);
        assertThat(course.problems()).isEmpty();
    }

    @Test
    void aDirectiveKeepsItsTitleAndACommentStaysHidden() throws IOException {
        Lesson lesson = sample("fence-title");
        assertThat(onPaper(lesson))
                .contains("Ignore the wind here", "href=\"https://example.org\"", "<sup>[1]</sup>", "Sometimes")
                .doesNotContain("the answer is 4");
        assertThat(lesson.all(Block.Figure.class)).containsExactly(new Block.Figure("arc.png", ""));
        assertThat(course.problems()).extracting(Problem::line).containsExactly(7, 9);
    }

    @Test
    void rightToLeftTextIsMarkedSoOnPaper() throws IOException {
        Lesson lesson = sample("right-to-left");
        assertThat(lesson.blocks())
                .hasSize(6)
                .allSatisfy(block -> assertThat(new ProseHtml(course.read(), lesson).block(block))
                        .startsWith("<div dir=\"rtl\"><p>"));
        assertThat(course.problems()).isEmpty();
    }

    @Test
    void codeAndNumbersKeepTheirOrderInARightToLeftList() {
        assertThat(onPaper(course.lesson("- אחת שתיים\n- -9.8\n- שלוש\n  ```\n  vy = 0;\n  ```")))
                .startsWith("<div dir=\"rtl\"><ul>")
                .contains("<span dir=\"ltr\">-9.8</span>", "<div dir=\"ltr\"><pre>");
    }

    @ParameterizedTest
    @CsvSource({
        "Java היא שפה, RIGHT_TO_LEFT",
        "`body.move(dt) and more` שפה, RIGHT_TO_LEFT",
        "السرعة 5 m/s, RIGHT_TO_LEFT",
        "قوة is the word for force, LEFT_TO_RIGHT",
        "-9.8, NONE"
    })
    void aParagraphRunsTheWayThatMostOfItsWordsDo(String text, Direction direction) {
        assertThat(Block.directionOf(course.lesson(text).blocks())).isEqualTo(direction);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "So $$\na\n- b\n$$ here",
                "$$ a\n- b $$",
                "$$\na\n\n- b\n$$",
                "1. So\n   $$\n   a\n   - b\n   $$",
                "- So $$a\n- b$$",
                "> So $$\n> a\n> - b\n> $$",
                "So \\(a - b\\) here",
                "So $`a - b`$ here",
                "So\n\\[\na\n- b\n\\]",
                "```{math}\n:label: one\na - b\n```",
                "!!! note\n    $$\n    a\n    - b\n    $$",
                "<details>\n$$\na\n- b\n$$\n</details>"
            })
    void aFormulaIsReadHoweverItIsMarked(String markdown) {
        Lesson lesson = course.lesson(markdown + "\n\n## Next");
        assertThat(formulas(lesson)).containsExactly("a - b");
        assertThat(lesson.all(Block.Heading.class)).hasSize(1);
        assertThat(course.problems()).isEmpty();
    }

    @Test
    void anEnvironmentNeedsNoDollars() {
        String tex = "\\begin{align*}\na &= b \\\\\n+ c &= d\n\\end{align*}";
        assertThat(course.lesson("So\n" + tex + "\nthen").blocks())
                .containsExactly(words("So"), new Block.Formula(tex), words("then"));
        assertThat(course.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n## Speed\n", "\n\nThe speed grows steadily.\n\n"})
    void aLostClosingMarkCostsOnlyItsOwnFormula(String between) {
        Lesson lesson = course.lesson("# T\n$$\nh = 1" + between + "$$\nv = 2\n$$");
        assertThat(formulas(lesson)).containsExactly("v = 2");
        course.reports("a.md:2", "$$");
    }

    @Test
    void linesAreCountedThroughFormulasAndComments() {
        course.lesson("$$\na\n$$\n\nb <!-- c\n\nd --> e\n[f](nowhere.md)");
        course.reports("a.md:8", "leads nowhere");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a %%secret%% b",
                "a\n%%\nsecret\n\n## secret\n\n```quiz\nsecret\n```\n%%\nb",
                "a <!-- secret\n\n- secret --> b",
                "a\n<div>\n<!-- secret\n\nsecret -->\n</div>\n\nb",
                "a {% comment %}\n\nsecret\n\n{% endcomment %} b",
                "a\n{::comment}\nsecret\n{:/comment}\nb",
                "a {/* secret */} b",
                "a\n\n[//]: # (secret)\n\nb",
                "a\n!!! note\n    <!-- secret\n\n    secret -->\n    b"
            })
    void aCommentIsHidden(String markdown) {
        assertThat(shown(course.lesson(markdown))).startsWith("a").endsWith("b").doesNotContain("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"`%%` and `%%`", "```\n%%\n$$\n\n$$\n%%\n```", "50%% or 60%%"})
    void marksInCodeAndAfterNumbersOpenNothing(String markdown) {
        assertThat(shown(course.lesson(markdown))).containsPattern("(?s)%%.+%%");
        assertThat(course.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```{tip} Wind\nLook\n```",
                ":::{tip} Wind\nLook\n:::",
                ":::tip[Wind]\nLook\n:::",
                "::: {.callout-tip title=\"Wind\"}\nLook\n:::",
                "!!! tip \"Wind\"\n\n    Look",
                "> [!hint] Wind\n> Look"
            })
    void anAdmonitionIsACallOut(String markdown) {
        assertThat(course.lesson(markdown + "\n\nAfter").blocks())
                .containsExactly(
                        new Block.Callout(Block.Tone.TIP, List.of(title("Wind"), words("Look"))), words("After"));
        assertThat(course.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```{admonition} Why\n:class: tip dropdown\nBecause\n```",
                ":::{solution} Why\nBecause\n:::",
                "::: {.callout-note title=\"Why\" collapse=\"true\"}\nBecause\n:::",
                "??? question \"Why\"\n    Because",
                "> [!faq]- Why\n> Because"
            })
    void whatWasFoldedStaysFolded(String markdown) {
        assertThat(course.lesson(markdown).blocks())
                .containsExactly(new Block.Fold(List.of(Span.plain("Why")), List.of(words("Because"))));
    }

    @Test
    void aCallOutsSentenceIsNotTakenForATitle() {
        assertThat(course.lesson("> [!TIP] Look at\n> the ball").blocks())
                .singleElement()
                .extracting(Block::words)
                .isEqualTo("Look at the ball");
        assertThat(onPaper(course.first())).doesNotContain("strong");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```java kept\nx\n```",
                "```java title=\"kept\"\nx\n```",
                "```{code-block} java\n:caption: kept\nx\n```",
                "[a](https://example.org \"kept\")",
                "[](https://example.org/kept)",
                "a[^note]\n\n[^note]: kept",
                "[[a|kept]]"
            })
    void titlesAndNotesAreKept(String markdown) {
        assertThat(shown(course.lesson(markdown))).contains("kept").doesNotContain("[[", "[^");
        assertThat(course.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "![Ball](b.png 'It falls')",
                "<center>\n<img alt='Ball' src=b.png width=9>\nIt falls\n</center>",
                "```{figure} b.png\n---\nalt: Ball\nwidth: 50%\n---\nIt falls\n```"
            })
    void aFigureKeepsItsCaption(String markdown) {
        Lesson lesson = course.lesson(markdown);
        assertThat(lesson.block(0)).isEqualTo(new Block.Figure("b.png", "Ball"));
        assertThat(lesson.block(1).words()).isEqualTo("It falls");
    }

    @ParameterizedTest
    @CsvSource({"~~x~~, STRUCK", "<sub>x</sub>, SUBSCRIPT", "<sup>x</sup>, SUPERSCRIPT", "<b>x</b>, BOLD"})
    void moreKindsOfSpanAreRead(String markdown, Span.Style style) {
        assertThat(course.lesson(markdown).blocks())
                .containsExactly(new Block.Paragraph(List.of(new Span("x", Set.of(style), ""))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div dir=\"rtl\" align=right>\n\n**Look**\n\n</div>",
                "<div markdown='1'>\n    **Look**\n</div>",
                "<center><p>**Look**</p></center>"
            })
    void theTextInAWrapperIsRead(String markdown) {
        assertThat(course.lesson(markdown).blocks()).containsExactly(title("Look"));
        assertThat(course.problems()).isEmpty();
    }

    @Test
    void aTaskListHasBoxes() {
        assertThat(shown(course.lesson("- [x] Drop\n- [ ] Time"))).isEqualTo("☑ Drop ☐ Time");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "So $$ v = gt",
                "$$ v and then the speed grows $$",
                "So $ v = gt $ here",
                "So \\[v = gt\\] here",
                "So \\\\(v = gt\\\\) here",
                "\\begin{itemize}",
                "It is 5 \\times 3",
                "$\\ce{H2O}$",
                "$x % of y$",
                "E = m*g*h",
                "a %% secret",
                "a <!-- secret",
                "<!-- secret",
                "{% include figure.html %}",
                "{{< youtube abc >}}",
                "::: {.content-hidden}\nsecret\n:::",
                "::: {.callout-note .hidden}\nsecret\n:::",
                ":::note\nnever closed",
                "```{only} teacher\nsecret\n```",
                "```{code-cell} python\n:tags: [remove-cell]\nsecret\n```",
                "!!! teacher\n    secret",
                "> [!teacher]\n> secret",
                "% secret",
                "If a<b>c then",
                "So \\(a b\\) and \\( c",
                "{: .hidden}",
                "<div hidden>\nsecret\n</div>",
                "## Fall { #fall }",
                "## Fall {#fall}",
                "See {ref}`fall`",
                "a[^lost]",
                "[a][lost]",
                "[g]: m/s²",
                "![a](my ball.png)",
                "![[a]]",
                "```java {1,3}\nx\n```",
                "```mermaid\nx\n```",
                "```\nnever closed",
                "<iframe src=\"a\"></iframe>"
            })
    void whatIsNotReadGetsAWarningOnItsLine(String markdown) {
        course.lesson("Before\n\n" + markdown);
        course.reports("a.md:3: warning", "");
    }

    @Test
    void aWarningOfHtmlQuotesWhatWasTakenForIt() {
        course.lesson("Use v<sub>0</sub> and x<y when a>b.");
        course.reports("a.md:1: warning", "\"<y when a>\"");
    }

    @Test
    void anUnclosedCommentDoesNotUncoverALaterOne() {
        assertThat(shown(course.lesson("{::comment}\n\n{% comment %}secret{% endcomment %}")))
                .doesNotContain("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"!!! That was fast", "??? What now"})
    void aSentenceAfterThreeMarksKeepsEveryWord(String sentence) {
        assertThat(shown(course.lesson(sentence))).isEqualTo(sentence);
    }

    @Test
    void starsThatAQuestionWouldLoseGetAWarning() {
        course.lesson("```journal\nid: j\nask: Why is E = m*g*h?\n```");
        course.reports("a.md:2: warning", "Two stars");
    }

    @Test
    void colonFencesNestedPastTheLimitAreRefusedAtTheOutermost() {
        course.lesson(":::note\n".repeat(50_000));
        course.reports("a.md:1:", "nested deeper");
    }

    @Test
    void aCellThatWouldBeDroppedGetsAWarning() {
        course.lesson("| a | b |\n| - | - |\n| 1 \\| 2 | |\n| 1 | 2 | lost |");
        course.reports("a.md:4", "more cells");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "From $5 to $ 10, or 5$ and 10$",
                "% error = 100 × miss / true value",
                "## % lost to drag",
                "| % lost |\n| - |\n| 5 |",
                "```journal\nid: j\nask: \"% lost in your run?\"\n```",
                "If x\\<y when a>b, or x< y",
                "About ~5 m or ~6 m, if a == b",
                "See \\[1\\], a[i][j] and [[1, 2], [3, 4]]",
                "It is in C:\\Users\\ada. Wow!!!",
                "$mgh$ and $\\text{work done by the force} = F d$"
            })
    void ordinaryTextGetsNoWarning(String markdown) {
        course.lesson(markdown);
        assertThat(course.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[a = b]", "%%a%%", "[[a]]", "{/* a */}", "{% comment %}a{% endcomment %}", ":::note", "!!! note"
            })
    void plainTextThatIsWrittenAsMarkdownStaysAsItWas(String text) {
        assertThat(course.lesson(PlainText.asMarkdown(text)).blocks()).containsExactly(words(text));
    }
}
