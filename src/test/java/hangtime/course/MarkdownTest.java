package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.files.Problem;
import hangtime.draw.Lettering;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
    private final TestCourse course;

    MarkdownTest(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    private static Block words(String text) {
        return new Block.Paragraph(List.of(Span.plain(text)));
    }

    private List<Span> spans(String markdown) {
        return course.lesson(markdown).all(Block.Paragraph.class).get(0).spans();
    }

    @Test
    void everyKindOfPlainBlockIsRead() {
        assertThat(course.lesson("""
                # Title
                ## Part
                3. three

                - dot

                ***
                ```java
                int x;
                ```

                    indented

                ![A ball](ball.png)

                | a | b |
                | - | -: |
                """).blocks())
                .containsExactly(
                        new Block.Heading(2, List.of(Span.plain("Part"))),
                        new Block.Items(3, List.of(List.of(words("three")))),
                        new Block.Items(null, List.of(List.of(words("dot")))),
                        new Block.Divider(),
                        Block.Code.of("java", "int x;"),
                        Block.Code.of("", "indented"),
                        new Block.Figure("ball.png", "A ball"),
                        new Block.Table(List.of(List.of(
                                new Block.Cell(List.of(Span.plain("a")), Lettering.Align.LEFT),
                                new Block.Cell(List.of(Span.plain("b")), Lettering.Align.RIGHT)))));
    }

    @ParameterizedTest
    @CsvSource({
        "**x**, BOLD, ''",
        "*x*, ITALIC, ''",
        "`x`, CODE, ''",
        "<kbd>x</kbd>, KEY, ''",
        "[x](b.md), LINK, b.md",
        "$x$, FORMULA, ''"
    })
    void everyKindOfSpanIsRead(String markdown, Span.Style style, String target) {
        assertThat(spans(markdown)).containsExactly(new Span("x", Set.of(style), target));
    }

    @ParameterizedTest
    @ValueSource(strings = {"$5 and $10", "$5-$10", "from $5 to $ 10", "only $5", "5$ or 10$", "$$$ and $$$"})
    void pricesAreNotFormulas(String text) {
        assertThat(course.lesson(text).blocks()).containsExactly(words(text));
    }

    @Test
    void aPriceDoesNotReachIntoCodeOrAFormula() {
        assertThat(spans("Pay $5 for `$HOME` and $6 for $a_1 * b_2$"))
                .filteredOn(span -> !span.styles().isEmpty())
                .extracting(Span::text)
                .containsExactly("$HOME", "a_1 * b_2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"$$a*b*c$$", "$$ a*b*c $$", "$$\na*b*c\n$$", "$$\na*b*c$$", "$$a*b*c\n$$", "```math\na*b*c\n```"
            })
    void aDisplayFormulaReadsHoweverItsDollarsAreLaidOut(String formula) {
        assertThat(course.lesson("Before\n" + formula + "\nAfter").blocks())
                .containsExactly(words("Before"), new Block.Formula("a*b*c"), words("After"));
    }

    @ParameterizedTest
    @CsvSource({
        "[!TIP], TIP",
        "[!note], NOTE",
        "[!IMPORTANT], IMPORTANT",
        "[!WARNING], WARNING",
        "[!CAUTION], CAUTION",
        "'', QUOTE"
    })
    void aCallOutTakesItsToneFromItsMarker(String marker, Block.Tone tone) {
        assertThat(course.lesson("> " + marker + "\n> Look").blocks())
                .containsExactly(new Block.Callout(tone, List.of(words("Look"))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<details>\n<summary>Why</summary>\n\nBecause\n\n</details>",
                "<details><summary>Why</summary>Because</details>"
            })
    void detailsFold(String markdown) {
        assertThat(course.lesson(markdown).blocks())
                .containsExactly(new Block.Fold(List.of(Span.plain("Why")), List.of(words("Because"))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "+++\ntitle = 'kept'\n+++\n",
                "<div>kept</div>",
                "a <span>kept</span>",
                ":::note\nkept\n:::",
                "<details>\n\nkept",
                "---\ntitle: [kept\n---\n"
            })
    void anotherToolsMarkdownKeepsItsTextWithAtMostAWarning(String markdown) {
        assertThat(course.lesson(markdown).blocks().toString()).contains("kept");
        assertThat(course.problems())
                .hasSizeLessThan(2)
                .noneMatch(problem -> problem.severity() == Problem.Severity.ERROR);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void aWindowsFileReadsInAnyEncoding(String charset, boolean marked) {
        String text = (marked ? "\uFEFF" : "") + "---\r\nid: g\r\n---\r\n“Café” px/s²\r\n";
        Lesson lesson =
                course.with("a.md", text.getBytes(Charset.forName(charset))).first();
        assertThat(lesson.id()).isEqualTo("g");
        assertThat(lesson.blocks()).containsExactly(words("“Café” px/s²"));
    }

    @Test
    void onlyProseCountsAsWords() {
        assertThat(course.lesson("One\u00a0**two** $a + b$.\n\n```\nnot these\n```\n- four")
                        .words())
                .isEqualTo(4);
    }
}
