package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.Pupil;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.classroom.report.ClassList;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Marks;
import hangtime.classroom.report.Score;
import hangtime.classroom.report.Student;
import hangtime.course.Course;
import hangtime.course.files.Problem;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Draft;
import hangtime.journal.EarlierText;
import hangtime.journal.Entry;
import hangtime.journal.Moves;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.journal.Seen;
import hangtime.journal.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Three editions of a course, in which a question and a prompt go from lesson a to b, and on to c. */
class MovedTasksTest {
    private static final Place A = new Place("a", "q");
    private static final Place B = new Place("b", "moved");
    private static final Place C = new Place("c", "again");
    private static final Place PROMPT_A = new Place("a", "why");
    private static final Place PROMPT_B = new Place("b", "why");

    @TempDir
    Path folder;

    private int editions;
    private Course first;
    private Course second;
    private Course third;
    private Pupil ada;

    @BeforeEach
    void writeEditions() throws IOException {
        first = course(quiz("q", "") + prompt("") + quiz("stays", ""), "", "");
        second = course(quiz("stays", ""), quiz("moved", "was: a/q") + prompt("was: a/why"), "");
        third = course(quiz("stays", ""), prompt("was: a/why"), quiz("again", "was: [a/q, b/moved]"));
        ada = new Pupil(folder.resolve("ada"));
    }

    @AfterEach
    void close() {
        ada.close();
    }

    private static String quiz(String id, String more) {
        return "```quiz\nid: %s\n%s\nask: One and one?\nanswer: 2\n```\n".formatted(id, more);
    }

    private static String prompt(String more) {
        return "```journal\nid: why\n%s\nask: Why?\n```\n".formatted(more);
    }

    private Course course(String a, String b, String c) throws IOException {
        Path place = Files.createDirectories(folder.resolve("edition" + editions++));
        Files.writeString(place.resolve("course.yml"), "id: tiny\nlessons: [a.md, b.md, c.md]");
        Files.writeString(place.resolve("a.md"), a);
        Files.writeString(place.resolve("b.md"), b);
        Files.writeString(place.resolve("c.md"), c);
        return Course.read(DesktopFiles.at(place));
    }

    /** Reads the work from its file again. */
    private Notebook open(Course edition) {
        ada.reopen();
        ada.notebook.follow(Moves.in(edition));
        return ada.notebook;
    }

    private List<String> answers(Course edition, Place place) {
        return open(edition).attempts(place).stream().map(Attempt::answer).toList();
    }

    private static void write(Notebook notebook, Place place, String text) {
        notebook.write(notebook.answerTo(place, "Why?"), text);
    }

    private void handIn(Course edition, String file) throws IOException {
        HandIn handIn = HandIn.forTeacher(
                open(edition).portfolio().following(edition),
                "Ada",
                Entry::isSharedByDefault,
                Optional.empty(),
                Instant.EPOCH);
        Path inbox = Files.createDirectories(folder.resolve("in"));
        Files.write(inbox.resolve(file), HandInWriter.bytes(handIn.withTasksOf(edition)));
    }

    private ClassReport report(Course edition) {
        Marks marks = Marks.of(edition, folder.resolve("in"));
        return ClassReport.of(marks, marks.lessons(), ClassList.NONE);
    }

    @Test
    void attemptsFollowTwoMovesAndTheOlderCourseStillHasItsOwn() {
        open(first).addAttempt(A, 0, "1", false);
        open(second).addAttempt(B, 0, "2", true);

        assertThat(answers(third, C)).containsExactly("1", "2");
        assertThat(ada.notebook.history()).hasSize(2);
        assertThat(Leftover.of(third, ada.notebook)).isEmpty();
        assertThat(answers(first, A)).containsExactly("1");
    }

    @Test
    void theSeedIsTheOneThatTheStudentHad() throws IOException {
        long seed = open(first).seed(A);
        assertThat(open(third).seed(C)).isEqualTo(seed);

        // The author forgot "was" for a while, so the task drew anew.
        Notebook meanwhile = open(course("", quiz("moved", ""), ""));
        long drawn = meanwhile.seed(B);
        meanwhile.addAttempt(B, drawn, "1", false);
        assertThat(open(third).seed(C)).isEqualTo(drawn).isNotEqualTo(seed);
    }

    @Test
    void anUncheckedAnswerFollowsUntilItIsChecked() {
        open(first).unchecked().keep(new Unchecked(A, 7, "", "2"));
        assertThat(open(second).unchecked().at(B)).map(Unchecked::answer).contains("2");

        ada.notebook.startAgain("a");
        assertThat(open(second).unchecked().at(B)).isPresent();
        ada.notebook.addAttempt(B, 7, "2", new Seen(Map.of(), "", List.of(), "2", 1, ""));
        assertThat(open(second).unchecked().at(B)).isEmpty();
    }

    @Test
    void theUncheckedAnswerThatWasTypedLastShowsWhicheverEditionItWasTypedIn() {
        open(first).unchecked().keep(new Unchecked(A, 7, "", "1"));
        open(second).unchecked().keep(new Unchecked(B, 7, "", "2"));
        assertThat(open(third).unchecked().at(C)).map(Unchecked::answer).contains("2");

        open(first).unchecked().keep(new Unchecked(A, 7, "", "3"));
        assertThat(open(third).unchecked().at(C)).map(Unchecked::answer).contains("3");
    }

    @Test
    void aMissedQuestionWaitsOnceAndLeavesWhenItIsMadeGood() {
        open(first).addAttempt(A, 0, "1", false);
        ada.notebook.addAttempt(new AttemptPlace.InReview(A), 1, "3", false);

        List<Review.Item> queue = Review.queue(second, open(second));
        assertThat(queue).extracting(Review.Item::place).containsExactly(new AttemptPlace.InReview(B));
        ada.notebook.addAttempt(queue.get(0).place(), queue.get(0).seed(), "2", true);
        assertThat(Review.queue(third, open(third))).isEmpty();
    }

    @Test
    void startingAgainClearsATaskOnlyIfItWasInThatLessonAtTheTime() {
        open(first).addAttempt(A, 0, "0", false);
        ada.notebook.startAgain("a");
        ada.notebook.addAttempt(A, 0, "1", false);
        ada.notebook.startAgain("b");
        open(second).startAgain("a");
        ada.notebook.startAgain("c");
        open(third).startAgain("b");
        assertThat(answers(third, C)).containsExactly("1");

        open(second).startAgain("b");
        assertThat(ada.notebook.attempts(B)).isEmpty();
        assertThat(answers(third, C)).isEmpty();
    }

    @Test
    void codeCarriesOnWithItsVersionsAndCanBeStartedAgain() {
        open(first).drafts().write(A, "one");
        open(first).drafts().write(A, "two");
        assertThat(open(second).drafts().code(B)).contains("two");

        ada.notebook.drafts().write(B, "three");
        assertThat(open(third).drafts().present()).extracting(Draft::code).containsExactly("three");
        assertThat(ada.notebook.drafts().earlier(C)).extracting(Draft::code).containsExactly("two", "one");

        ada.notebook.startAgain("c");
        assertThat(open(third).drafts().present()).isEmpty();
        assertThat(open(first).drafts().code(A)).contains("two");
    }

    @Test
    void aJournalAnswerCarriesOnAsOneEntry() {
        write(open(first), PROMPT_A, "Old words");
        assertThat(open(second).answerTo(PROMPT_B, "").text()).isEqualTo("Old words");

        write(ada.notebook, PROMPT_B, "New words");
        assertThat(open(second).entries()).extracting(Entry::place).containsExactly(PROMPT_B);
        assertThat(ada.texts()).containsExactly("New words");
        assertThat(ada.notebook.entryHistory().of(ada.notebook.entries().get(0)))
                .extracting(EarlierText::text)
                .containsExactly("Old words");
        assertThat(open(first).answerTo(PROMPT_A, "").text()).isEqualTo("Old words");
    }

    @Test
    void writingInEachEditionByTurnsLosesNoWords() {
        write(open(first), PROMPT_A, "Begun");
        write(open(second), PROMPT_B, "At school");
        write(open(first), PROMPT_A, "At home");
        write(open(second), PROMPT_B, "At home, and more");

        open(second);
        assertThat(ada.texts()).containsExactly("At home, and more", "At school");
    }

    @Test
    void startingAgainMakesAMovedAnswerOneNote() {
        write(open(first), PROMPT_A, "Old words");
        open(second).startAgain("b");

        assertThat(open(second).entries()).singleElement().matches(Entry::isNote);
        assertThat(ada.notebook.answerTo(PROMPT_B, "").text()).isEmpty();
        assertThat(ada.notebook.deletedEntries()).isEmpty();
    }

    @Test
    void anOlderCopyJoinsTheMovedWorkOnceAndLosesNoWords() throws IOException {
        ada.onDay(5);
        open(second).addAttempt(B, 0, "2", true);
        write(ada.notebook, PROMPT_B, "At school");
        try (Pupil home = new Pupil(folder.resolve("home"))) {
            home.notebook.addAttempt(A, 0, "1", false);
            write(home.notebook, PROMPT_A, "At home");
            ada.imports(home.fullCopy(), ada.profile());
            ada.imports(home.fullCopy(), ada.profile());
        }

        assertThat(answers(second, B)).containsExactly("1", "2");
        assertThat(ada.notebook.answerTo(PROMPT_B, "").text()).isEqualTo("At school");
        assertThat(ada.texts()).containsExactly("At school", "At home");
    }

    @Test
    void whatWasAddedAtHomeInTheOldEditionSurvivesAnImport() throws IOException {
        write(open(first), PROMPT_A, "Start.");
        try (Pupil home = new Pupil(folder.resolve("home"))) {
            home.imports(ada.fullCopy(), home.profile());
            write(home.onDay(1).notebook, PROMPT_A, "Start. A paragraph.");
            ada.onDay(2);
            write(open(second), PROMPT_B, "Start. Ok");
            ada.imports(home.fullCopy(), ada.profile());
        }

        write(open(second), PROMPT_B, "Start. Okay");
        open(third);
        assertThat(ada.texts()).containsExactly("Start. Okay", "Start. A paragraph.");
    }

    @Test
    void aRewrittenAnswerIsStillOneEntryOnAnotherComputer() throws IOException {
        write(open(first), PROMPT_A, "Old words");
        write(open(second), PROMPT_B, "New words");
        try (Pupil home = new Pupil(folder.resolve("home"))) {
            home.imports(ada.fullCopy(), home.profile());
            home.notebook.follow(Moves.in(second));

            assertThat(home.texts()).containsExactly("New words");
            assertThat(home.notebook.deletedEntries()).isEmpty();
        }
    }

    @Test
    void handInsFromBeforeAndAfterAMoveMakeOneRowWithNothingInDoubt() throws IOException {
        open(first).addAttempt(A, 0, "1", false);
        write(ada.notebook, PROMPT_A, "Old words");
        ada.notebook.drafts().write(A, "old code");
        handIn(first, "before");
        assertThat(report(second).rows().get(0).scores())
                .containsExactly(new Score(0, 1, 1, 0, 0), new Score(2, 2, 1, 0, 0), new Score(0, 0, 0, 0, 0));

        open(second).addAttempt(B, 0, "2", true);
        write(ada.notebook, PROMPT_B, "Old words, and more");
        ada.notebook.drafts().write(B, "old code, and more");
        handIn(second, "after");
        ClassReport report = report(third);
        assertThat(report.rows()).extracting(ClassReport.Row::total).containsExactly(new Score(2, 3, 2, 0, 1));
        Student student = report.rows().get(0).student();
        assertThat(student.doubts()).isEmpty();
        assertThat(student.journal(third))
                .singleElement()
                .matches(chapter -> chapter.entries().size() == 1);
    }

    @Test
    void whatWasDeletedAfterAMoveIsNotHandedIn() throws IOException {
        write(open(first), PROMPT_A, "Private words");
        write(open(second), PROMPT_B, "");
        handIn(second, "ada");

        assertThat(Files.readString(folder.resolve("in/ada"))).doesNotContain("Private");
    }

    @Test
    void aNameThatStillExistsOrIsClaimedTwiceIsAnErrorAndIsNotFollowed() throws IOException {
        open(first).addAttempt(A, 0, "1", false);
        Course copied = course(quiz("q", "broken: true"), quiz("moved", "was: a/q"), "");
        Course twice = course("", quiz("moved", "was: a/q"), quiz("again", "was:\n- x/y\n- a/q"));

        assertThat(copied.errors()).map(Problem::toString).anyMatch(said -> said.matches("b.md:3.*a/q.*still in.*"));
        assertThat(twice.errors())
                .map(Problem::toString)
                .singleElement()
                .matches(said -> said.matches("c.md:5.*line 3 of b.md.*"));
        assertThat(answers(copied, B)).isEmpty();
        assertThat(answers(twice, B)).isEmpty();
        assertThat(Leftover.of(twice, ada.notebook)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "a/", "/q", "a.md/q", "a.md#q", "a/q, b/q", "{a: q}"})
    void aMalformedNameIsAnErrorOnItsLine(String name) throws IOException {
        assertThat(course("", quiz("moved", "was: " + name), "").errors())
                .map(Problem::toString)
                .singleElement()
                .matches(said -> said.startsWith("b.md:3") && said.contains("\"was\""));
    }
}
