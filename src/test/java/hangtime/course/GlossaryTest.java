package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hangtime.course.files.Problem;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlossaryTest {
    private static final String TERMS = """
            # Words

            Look them up.

            ## Coyote time

            A late jump still works. See [the lesson](../a.md#ledges).

            ## Time

            What a clock measures, as in $v = at$.

            ### Units

            Seconds, and not [coyotes](#coyote-time).
            """;

    private final TestCourse course;

    GlossaryTest(@TempDir Path folder) {
        course = new TestCourse(folder)
                .with("course.yml", "glossary: extra/words.md\n")
                .with("extra/words.md", TERMS)
                .with("a.md", "# One\n\n## Ledges\n\nUse [coyote time](extra/words.md#coyote-time).\n");
    }

    @Test
    void eachSecondLevelHeadingIsATermAndTheFileIsNoLesson() {
        Glossary glossary = course.read().glossary().orElseThrow();
        assertThat(glossary.terms())
                .extracting(Glossary.Term::name, Glossary.Term::line)
                .containsExactly(tuple("Coyote time", 5), tuple("Time", 9));
        assertThat(glossary.term("time").words()).endsWith("Units Seconds, and not coyotes.");
        assertThat(glossary.introduction()).extracting(Block::words).containsExactly("Look them up.");
        assertThat(course.read().listings()).extracting(Course.Listing::file).containsExactly("a.md");
        assertThat(course.problems()).isEmpty();
    }

    @Test
    void withNoOutlineAFileCalledGlossaryIsALesson(@TempDir Path other) {
        TestCourse plain =
                new TestCourse(other).with("a.md", "[mass](glossary.md#mass)").with("glossary.md", "## Mass\n\nKg.");
        assertThat(plain.read().glossary()).isEmpty();
        assertThat(plain.read().listings()).extracting(Course.Listing::id).containsExactly("a", "glossary");
        assertThat(plain.problems()).isEmpty();
    }

    @Test
    void aLinkToATermThatDoesNotExistIsReportedWithTheNearest() {
        course.with("a.md", "## Ledges\n\n[all](extra/words.md) and\n[this](extra/words.md#coyote-tim)\n")
                .reports("a.md:4: warning", "no glossary term called \"coyote-tim\". Did you mean \"coyote-time\"?");
    }

    @Test
    void aRepeatedTermIsReportedAtItsSecondUse() {
        course.with("extra/words.md", TERMS + "\n## coyote Time\n\nAgain.\n")
                .reports("extra/words.md:17: warning", "already defined on line 5");
    }

    @Test
    void theGlossarysOwnLinksFormulasAndEmptyTermsAreChecked() {
        course.with("extra/words.md", "## Coyote time\n\n[a](gone.md)\n[b](#lost)\n$\\nonsense{x}$\n\n## Bare\n");
        assertThat(course.problems())
                .extracting(Problem::file, Problem::line)
                .containsExactly(
                        tuple("extra/words.md", 3),
                        tuple("extra/words.md", 4),
                        tuple("extra/words.md", 5),
                        tuple("extra/words.md", 7));
    }

    @Test
    void aMissingGlossaryIsAnErrorAndTheLessonsStillOpen(@TempDir Path other) {
        TestCourse missing = new TestCourse(other).with("a.md", "Text.").with("course.yml", "id: x\nglossary: g.md\n");
        missing.reports("course.yml:2: error", "no glossary file called \"g.md\"");
        assertThat(missing.read().glossary()).isEmpty();
        assertThat(missing.read().listings()).hasSize(1);
    }

    @Test
    void aGlossaryCannotAlsoBeListedAsALesson() {
        course.with("course.yml", "glossary: extra/words.md\nlessons:\n  - a\n  - extra/words\n")
                .reports("course.yml:4: error", "is the glossary");
    }

    @Test
    void theFilterPutsNamesBeforeDefinitions() {
        Glossary glossary = course.read().glossary().orElseThrow();
        assertThat(glossary.matching(new Query("TIME")))
                .extracting(Glossary.Term::name)
                .containsExactly("Time", "Coyote time");
        assertThat(glossary.matching(new Query("coyote")))
                .extracting(Glossary.Term::name)
                .containsExactly("Coyote time", "Time");
        assertThat(glossary.matching(new Query("orbit"))).isEmpty();
    }

    @Test
    void searchFindsATermBeforeTheTextThatUsesIt() {
        assertThat(Search.find(course.read(), "coyote"))
                .extracting(hit -> hit.lesson().title(), Search.Hit::section)
                .containsExactly(tuple("Glossary", "Coyote time"), tuple("One", "Ledges"), tuple("Glossary", "Time"));
    }
}
