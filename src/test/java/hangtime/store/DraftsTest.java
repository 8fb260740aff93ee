package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.journal.Draft;
import hangtime.journal.MarkdownExport;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftsTest {
    private static final Place CUT = new Place("short-hops", "cut");

    @TempDir
    Path folder;

    private static List<String> earlier(Notebook notebook) {
        return notebook.drafts().earlier(CUT).stream().map(Draft::code).toList();
    }

    @Test
    void typingKeepsOneVersionAndEachVisitLeavesTheLastOneRecoverable() {
        try (Computer computer = new Computer(folder)) {
            Notebook first = computer.restart();
            first.drafts().write(CUT, "a");
            first.drafts().write(CUT, "ab");
            computer.restart().drafts().write(CUT, "abc");
            Notebook third = computer.restart();

            assertThat(third.drafts().code(CUT)).contains("abc");
            assertThat(earlier(third)).containsExactly("ab");
        }
    }

    @Test
    void deletingMostOfTheCodeOrStartingTheLessonAgainLosesNothing() {
        try (Computer computer = new Computer(folder)) {
            Notebook notebook = computer.restart();
            notebook.drafts().write(CUT, "a long program");
            notebook.drafts().write(CUT, "x");
            notebook.startAgain("short-hops");
            Notebook later = computer.restart();

            assertThat(later.drafts().code(CUT)).isEmpty();
            assertThat(earlier(later)).containsExactly("x", "a long program");
        }
    }

    @Test
    void twoWindowsKeepBothOfTheirVersions() {
        try (Computer one = new Computer(folder);
                Computer other = new Computer(folder)) {
            Notebook mine = one.restart();
            Notebook theirs = other.restart();
            mine.drafts().write(CUT, "mine");
            one.restart();
            theirs.drafts().write(CUT, "theirs");
            Notebook later = other.restart();

            assertThat(later.drafts().code(CUT)).contains("theirs");
            assertThat(earlier(later)).containsExactly("mine");
        }
    }

    @Test
    void codeWithAFenceInItStaysOneBlockInTheExport() {
        assertThat(MarkdownExport.of(List.of(new Draft("", CUT, "// ```\n# x", Instant.EPOCH))))
                .endsWith("````java\n// ```\n# x\n````\n");
    }
}
