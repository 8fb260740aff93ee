package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Chapter;
import hangtime.journal.Entry;
import hangtime.journal.MarkdownExport;
import hangtime.journal.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Searching the journal and exporting it. */
class ReadingBackTest {
    private static Entry entry(String lesson, String text) {
        return new Entry(text, new Place(lesson, "b"), "Why?", text, Instant.EPOCH, Instant.EPOCH);
    }

    @ParameterizedTest
    @CsvSource({"'', true", "CAFE, true", "moon gravity why, true", "100%, true", "moon mars, false", ".*, false"})
    void aSearchNeedsEveryWordInAnyCaseOrAccent(String search, boolean found) {
        assertThat(!Chapter.of(
                                Course.read(DesktopFiles.builtIn()),
                                List.of(entry("Gravity", "A café on the Moon, 100%")),
                                search)
                        .isEmpty())
                .isEqualTo(found);
    }

    @Test
    void chaptersFollowTheCourseAndKeepEntriesWhoseLessonHasGone(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.md"), "# First");
        Files.writeString(folder.resolve("b.md"), "# Second");
        List<Entry> entries = List.of(entry("gone", "x"), entry("b", "y"), entry("a", "z"));
        assertThat(Chapter.of(Course.read(DesktopFiles.at(folder)), entries, ""))
                .extracting(Chapter::title)
                .containsExactly("First", "Second", "gone");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# a",
                "*a* _b_ `c`",
                "- a\n+ b",
                "1. a",
                "1)\ta",
                "a\n===",
                "a\n---",
                "<b>a</b> &amp;",
                "![a](b)",
                "> a",
                "```\na",
                "~~~",
                "a|b\n-|-",
                "a\\\nb",
                "[a]: b"
            })
    void exportedTextStaysText(String text) {
        String markdown =
                MarkdownExport.of("Course", List.of(new Chapter("Lesson", List.of(entry("a", text)))), ZoneOffset.UTC);
        String html = HtmlRenderer.builder()
                .build()
                .render(Parser.builder()
                        .extensions(List.of(TablesExtension.create()))
                        .build()
                        .parse(markdown));
        String escaped = text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\n", "<br />\n");
        assertThat(html).endsWith("<p>" + escaped + "</p>\n");
    }
}
