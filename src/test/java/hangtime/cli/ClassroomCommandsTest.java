package hangtime.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import hangtime.classroom.Pupil;
import hangtime.classroom.report.ClassList;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Marks;
import hangtime.classroom.report.MisconceptionResult;
import hangtime.classroom.report.Score;
import hangtime.classroom.report.Spread;
import hangtime.course.Check;
import hangtime.course.ConceptCheck;
import hangtime.course.Course;
import hangtime.io.course.DesktopMedia;
import hangtime.journal.Place;
import hangtime.journal.Profile;
import hangtime.store.Profiles;
import hangtime.text.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three students share a computer, answer differently and hand in. The counts are worked out in the comments. */
class ClassroomCommandsTest {
    private static final String AWKWARD = "=1+1 <b>";

    @TempDir
    Path folder;

    private Course course;
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private String at(String name) {
        return folder.resolve(name).toString();
    }

    private int run(String... args) {
        return Commands.run(args, new PrintWriter(out), new PrintWriter(err));
    }

    @BeforeEach
    void threeStudentsHandIn() throws IOException {
        course = Pupil.writeCourse(folder.resolve("course"));
        Files.createDirectories(folder.resolve("inbox"));
        try (Pupil pupil = new Pupil(folder.resolve("data"))) {
            Map<String, Profile> who = new HashMap<>();
            for (String name : List.of("One", "Two", AWKWARD)) {
                new Profiles(pupil.store)
                        .create(name)
                        .join()
                        .orElseThrow()
                        .forEach(profile -> who.put(profile.name(), profile));
            }
            // Seed 0 asks about 2 s, for 20 m/s, and seed 1 about 3 s, for 30 m/s.
            pupil.switchTo(who.get("One"));
            pupil.answers("one", "mass", 0, "Both")
                    .answers("one", "speed", 0, "20")
                    .answers("one", "guess", 0, "205")
                    .answers("two", "reach", 0, "speed=500")
                    .writes("Mass cancels.")
                    .notes("A private note")
                    .sits(course, ConceptCheck.Round.BEFORE, "AABB")
                    .sits(course, ConceptCheck.Round.AFTER, "AAAA");
            pupil.switchTo(who.get("Two"));
            pupil.answers("one", "mass", 0, "Heavy", "Both")
                    .answers("one", "speed", 1, "30")
                    .answers("one", "guess", 0, "400")
                    .answers("two", "reach", 0, "speed=400")
                    .sits(course, ConceptCheck.Round.BEFORE, "BBBB")
                    .sits(course, ConceptCheck.Round.AFTER, "AABB");
            pupil.switchTo(who.get(AWKWARD));
            pupil.answers("one", "mass", 0, "Heavy")
                    .answers("one", "speed", 1, "10")
                    .writes("<script>alert(1)</script> {{x}}")
                    .sits(course, ConceptCheck.Round.BEFORE, "AAAA");
            pupil.notebook.drafts().write(new Place("two", "code"), "System.exit(0); // </pre>");
        }
        for (String name : List.of("One", "Two", AWKWARD)) {
            assertThat(run(
                            "hand-in",
                            "--profile",
                            name,
                            "--data-dir",
                            at("data"),
                            "--out",
                            at("inbox/" + name.hashCode())))
                    .as(err.toString())
                    .isZero();
        }
    }

    @Test
    void theReportShowsTheCountsWorkedOutBeforehand() {
        Marks marks = Marks.of(course, folder.resolve("inbox"));
        ClassReport report = ClassReport.of(marks, marks.lessonsStarted(), ClassList.NONE);
        assertThat(Check.problems(course, new DesktopMedia())).isEmpty();
        // Five tasks, three with marks. At 400 px/s the peak is 400² ÷ 2000 = 80 px, which is short of 120.
        assertThat(report.rows())
                .extracting(row -> row.student().name(), ClassReport.Row::total)
                .containsExactly(
                        tuple(AWKWARD, new Score(3, 5, 3, 0, 0)),
                        tuple("One", new Score(5, 5, 3, 3, 3)),
                        tuple("Two", new Score(4, 5, 3, 1, 2)));
        assertThat(report.questions())
                .extracting(question -> question.quiz().id())
                .containsExactly("mass", "speed");
        assertThat(report.questions().get(0).spread().shares())
                .extracting(Spread.Share::answer, Spread.Share::count)
                .containsExactly(tuple("Heavy", 2), tuple("Both", 1));
        assertThat(report.questions().get(1).spread().shares())
                .extracting(Spread.Share::answer, Spread.Share::count)
                .containsExactly(tuple("20", 2), tuple("10", 1));
        assertThat(report.misconceptions())
                .extracting(
                        MisconceptionResult::title,
                        MisconceptionResult::summary,
                        idea -> idea.remedy().orElseThrow().id())
                .containsExactly(
                        tuple("Heavier things fall faster", "2 of the 3 who were asked", "throw"),
                        tuple(Names.asWords("constant"), "1 of the 3 who were asked", "throw"));
        assertThat(report.predictions()).singleElement().satisfies(guess -> {
            assertThat(guess.answers()).containsExactly("205", "400");
            assertThat(guess.spread().summary()).isEqualTo("1 of 2 right");
        });
        // Two took it twice: 2/8 before and 6/8 after, so the gain is (6 − 2) ÷ (8 − 2).
        assertThat(report.gain().orElseThrow().students()).isEqualTo(2);
        assertThat(report.gain().orElseThrow().normalised().orElseThrow()).isCloseTo(4.0 / 6, within(1e-12));
    }

    @Test
    void theGradebookHasTheLessonsSetAndTheMissingAndKeepsNamesAsText() throws IOException {
        Files.writeString(folder.resolve("class.txt"), "One\nTwo\n@Absent\n");
        assertThat(run(
                        "report",
                        at("inbox"),
                        "--course",
                        at("course"),
                        "--lesson",
                        "two",
                        "--class-list",
                        at("class.txt"),
                        "--csv",
                        at("marks.csv")))
                .isZero();
        String csv = Files.readString(folder.resolve("marks.csv"));
        assertThat(csv).startsWith("\uFEFF").doesNotContain("one tried");
        List<CSVRecord> rows = CSVFormat.EXCEL
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(csv.substring(1)))
                .getRecords();
        assertThat(rows)
                .extracting(
                        row -> row.get("Student"),
                        row -> row.get("Status"),
                        row -> row.get("two best %"),
                        row -> row.get("Concept check after %"))
                .containsExactly(
                        tuple("'" + AWKWARD, "not on the class list", "0", ""),
                        tuple("One", "handed in", "100", "100"),
                        tuple("Two", "handed in", "0", "50"),
                        tuple("'@Absent", "missing", "", ""));
        assertThat(out.toString()).contains("3 students, 1 lesson, 1 missing", "Normalised gain 0.67");
    }

    @Test
    void thePageStandsAloneAndKeepsStudentsTextAsText() throws IOException {
        assertThat(run("report", at("inbox"), "--course", at("course"), "--html", at("report.html")))
                .isZero();
        assertThat(Files.readString(folder.resolve("report.html")))
                .contains(
                        "=1+1 &lt;b&gt;",
                        "&lt;script&gt;alert(1)&lt;/script&gt; {{x}}",
                        "// &lt;/pre&gt;",
                        "Mass cancels.",
                        "href=\"#simulator-1\"",
                        "id=\"simulator-1\"")
                .doesNotContain("<script", "1 <b>", "A private note")
                .doesNotContainPattern("(src|href)=\"(?!data:|#)");
    }

    @Test
    void handingInAmongSeveralNeedsAName() {
        assertThat(run("hand-in", "--data-dir", at("data"), "--out", at("x"))).isEqualTo(1);
        assertThat(run("hand-in", "--data-dir", at("nowhere"), "--out", at("x")))
                .isEqualTo(1);
        assertThat(err.toString()).contains("--profile", "One, ", "no saved work");
        assertThat(folder.resolve("nowhere")).doesNotExist();
    }

    @Test
    void aFullCopyMovesPrivateNotesToo() {
        assertThat(run("hand-in", "--profile", "one", "--full", "--data-dir", at("data"), "--out", at("copy")))
                .isZero();
        assertThat(run("import-work", at("copy"), "--data-dir", at("elsewhere")))
                .isZero();
        try (Pupil moved = new Pupil(folder.resolve("elsewhere"))) {
            assertThat(moved.texts()).containsExactly("Mass cancels.", "A private note");
        }
    }
}
