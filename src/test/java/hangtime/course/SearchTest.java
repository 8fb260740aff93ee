package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private final TestCourse course;

    SearchTest(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    @Test
    void headingsComeFirstAndWordsMatchInAnyOrderCaseAndAccent() {
        course.with("a.md", "# One\n\n## Start\n\nTime for a CAFÉ.\n\nOnly time.\n")
                .with("b.md", "# Two\n\n## Cafe time\n\nNothing.\n");
        assertThat(Search.find(course.read(), " café  TIME"))
                .extracting(Search.Hit::section, Search.Hit::excerpt)
                .containsExactly(tuple("Cafe time", ""), tuple("Start", "Time for a CAFÉ."));
        assertThat(Search.find(course.read(), " ")).isEmpty();
    }

    @Test
    void aHitPointsAtItsBlockAndShowsTheWordsRoundTheMatch() {
        Lesson lesson = course.lesson("First.\n\n" + "word ".repeat(99) + "needle" + " word".repeat(99));
        Search.Hit hit = Search.find(course.read(), "needle").get(0);
        assertThat(lesson.block(hit.block()).words()).contains("needle");
        assertThat(hit.excerpt())
                .startsWith("…word")
                .contains("needle")
                .endsWith("word…")
                .hasSizeLessThan(200);
    }

    @Test
    void anExcerptHoldsNoMarkdownOrTex() {
        String prompt = "```journal\nid: %s\nask: Press **Run** on `go()`.\n```\n";
        course.with(
                "a.md",
                prompt.formatted("a") + "\n<details><summary>More</summary>\n\n" + prompt.formatted("b")
                        + "\n</details>\n\n```sim\nuse: fall\ncaption: Now *run* it.\n```\n\nRun for $\\Delta t$.\n");
        assertThat(Search.find(course.read(), "run"))
                .extracting(Search.Hit::excerpt)
                .hasSize(4)
                .startsWith("Press Run on go().", "More Press Run on go().")
                .noneMatch(excerpt -> excerpt.contains("*") || excerpt.contains("\\"));
    }

    @Test
    void aQuestionIsFoundButItsAnswerIsNot() {
        course.with("a.md", "```predict\nid: p\nask: How high?\nsim: {use: launch}\nmark: peak\nwhy: Secret.\n```\n");
        assertThat(Search.find(course.read(), "high")).hasSize(1);
        assertThat(Search.find(course.read(), "secret")).isEmpty();
    }
}
