package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.Named.named;

import hangtime.course.quiz.Question;
import hangtime.course.sim.SimCard;
import hangtime.course.task.Quiz;
import hangtime.levels.LevelText;
import hangtime.sims.jumper.JumperSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Courses as word processors, web pages and other systems leave them. */
class SavedFormsTest {
    private static final String OUTLINE = """
        id: mine
        title: "Jumps: a course"
        parts:
          - title: First
            lessons:
              - a.md
        """;
    private static final String LESSON = """
        ---
        id: gravity
        title: "Falling: why"
        ---

        ## First part

        ```sim
        use: jumper
        set: {jump-speed: 600}
        buttons:
          - {label: "Tap, once", input: "0:+jump 0.05:-jump"}
        level: |
          ....
          .S..
        ```

        ```quiz
        id: drop
        vary: {h: [80]}
        ask: "Go on: what’s twice {{h}}, less one?"
        hints:
          - Double it.
          - Take one.
        answer: 2 * h - 1
        ```
        """;

    @TempDir
    Path folder;

    private static Named<UnaryOperator<String>> form(String name, String pattern, String replacement) {
        return named(name, text -> text.replaceAll(pattern, replacement));
    }

    static Stream<Named<UnaryOperator<String>>> forms() {
        String quoted = "\"(.*?)\"";
        return Stream.of(
                form("curly quotes", quoted, "“$1”"),
                form("single curly quotes", quoted, "‘$1’"),
                form("German quotes", quoted, "„$1“"),
                form("French quotes", quoted, "«\u00a0$1\u00a0»"),
                form("a space before each colon", "(?m)^(\\w+):", "$1\u00a0:"),
                form("dashes for hyphens", "(?<=[ :])-(?= |jump)", "–"),
                form("bullets", "  - ", "  •\t"),
                form("a tab after each hyphen", "  - ", "  -\t"),
                form("a tab for each indent", "  ", "\t"),
                form("no-break hyphens", "jump-speed", "jump\u2011speed"),
                form("no-break spaces at the ends of lines", "\n", "\u00a0\n"),
                form("no-break spaces after marks", "(?m)(^##|^\\w+:|\\*) ", "$1\u00a0"),
                form("ellipses", "\\.{3}", "…"));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachFormReadsAsTheCleanOne(UnaryOperator<String> form) {
        TestCourse course =
                new TestCourse(folder).with("course.yml", form.apply(OUTLINE)).with("a.md", form.apply(LESSON));
        assertThat(course.problems()).isEmpty();
        assertThat(course.read().id()).isEqualTo("mine");
        assertThat(course.read().title()).isEqualTo("Jumps: a course");
        assertThat(course.read().listings())
                .containsExactly(new Course.Listing("gravity", "Falling: why", "a.md", "First"));
        Lesson lesson = course.first();
        assertThat(lesson.all(Block.Heading.class))
                .extracting(Block.Heading::anchor)
                .containsExactly("first-part");
        SimCard<?> card = lesson.all(Block.Sim.class).get(0).card();
        assertThat(card.settings().get(JumperSpec.JUMP_SPEED)).isEqualTo(600);
        assertThat(LevelText.write(card.settings().get(JumperSpec.LEVEL))).isEqualTo("....|.S..");
        assertThat(card.buttons().get(0).label()).isEqualTo("Tap, once");
        assertThat(card.buttons().get(0).input().write()).isEqualTo("0:+jump 0.05:-jump");
        Question question = lesson.tasks(Quiz.class).get(0).pose(0);
        assertThat(question.ask()).isEqualTo("Go on: what’s twice 80, less one?");
        assertThat(question.hints()).containsExactly("Double it.", "Take one.");
        assertThat(question.mark("159").correct()).isTrue();
    }

    @Test
    void quotesThatMakeSenseAsWrittenAreKept() {
        assertThat(new TestCourse(folder)
                        .lesson("```journal\nid: a\nask: “Up”, or “down”\n```")
                        .block(0)
                        .words())
                .isEqualTo("“Up”, or “down”");
    }

    @Test
    void aRealMistakeIsReportedPastTheCurlyQuotes() {
        new TestCourse(folder)
                .with("a.md", "```journal\nid: a\nask: “Say: why”\nhint: No\n```")
                .reports("a.md:4: error", "no key called \"hint\"");
    }

    @Test
    void aHiddenCharacterIsNamedOnItsLine() {
        new TestCourse(folder)
                .with("a.md", "```journal\nid: a\nask: One\u000btwo\n```")
                .reports("a.md:3: error", "U+000B");
    }

    @Test
    void frontMatterBetweenDashesIsAWarning() {
        new TestCourse(folder).with("a.md", "—\nid: a\n—\n").reports("a.md:1: warning", "turned into dashes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PK\3\4\24\0", "{\\rtf1\\ansi Hello}", "%PDF-1.7\n"})
    void aDocumentUnderALessonsNameIsRefused(String start) {
        new TestCourse(folder).with("a.md", start).reports("a.md:1: error", "not a plain text file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"b.md.txt", "B.MD.TXT", "b.md.docx", "course.yml.txt"})
    void aSecondEndingIsPointedOut(String name) {
        new TestCourse(folder)
                .with("a.md", "# A")
                .with("a.md.txt", "An old copy")
                .with(name, "# B")
                .reports(name + ":1: warning", "second ending");
    }

    @Test
    void namesMatchWhateverTheirCapitals() {
        TestCourse course = new TestCourse(folder)
                .with("COURSE.YML", "lessons: [a.md, b.md]")
                .with("A.MD", "[Next](B.md#end)\n```include\nfile: code/jump.java\n```")
                .with("b.md", "# B\n## End")
                .with("Code/Jump.JAVA", "int g;");
        assertThat(course.problems()).isEmpty();
        assertThat(course.first().block(1).words()).isEqualTo("int g;");
    }

    @Test
    void namesMatchHoweverTheirAccentsAreStored() {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "File names here cannot have accents");
        TestCourse course = new TestCourse(folder)
                .with("course.yml", "lessons: [caf\u00e9.md]")
                .with("cafe\u0301.md", "# Coffee");
        assertThat(course.problems()).isEmpty();
        assertThat(course.first().title()).isEqualTo("Coffee");
    }

    @Test
    void aliasesMayRepeatAValueButNotWithoutEnd() {
        TestCourse course = new TestCourse(folder);
        assertThat(course.lesson("```journal\nid: &same Why\nask: *same\n```")
                        .block(0)
                        .words())
                .isEqualTo("Why");
        course.with("a.md", "```quiz\nid: a\nhints: &all [*all]\n```").reports("a.md:3: error", "limit of 50 times");
    }

    @Test
    void aBackslashAtTheEndOfAnOpenFormulaIsText() {
        assertThat(new TestCourse(folder).lesson("It costs $5\\").block(0).words())
                .isEqualTo("It costs $5\\");
    }

    @Test
    void aShortAnswerInCurlyQuotesIsRightWithOrWithoutThem() {
        Question question = new TestCourse(folder)
                .lesson("```quiz\nid: a\nask: Which force?\naccept: [“gravity”, ‘*weight’]\n```")
                .tasks(Quiz.class)
                .get(0)
                .pose(0);
        assertThat(List.of("gravity", "\"gravity\"", "its weight"))
                .allMatch(answer -> question.mark(answer).correct());
        assertThat(question.mark("drag").correct()).isFalse();
    }
}
