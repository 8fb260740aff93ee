package hangtime.classroom.homework;

import static hangtime.classroom.homework.SetTask.State.DONE;
import static hangtime.classroom.homework.SetTask.State.MISSED;
import static hangtime.classroom.homework.SetTask.State.TRIED;
import static hangtime.classroom.homework.SetTask.State.UNCHECKED;
import static hangtime.classroom.homework.SetTask.State.UNTRIED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.classroom.Pupil;
import hangtime.classroom.feedback.Owner;
import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.marking.Week;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.task.Exercise;
import hangtime.course.task.Task;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Place;
import hangtime.journal.Unchecked;
import hangtime.journal.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pupil's clock starts on 4 January, and the week's homework is due on the 8th. */
class StudentHomeworkTest {
    private static final Place WRITING = new Place("one", "surprise");

    @TempDir
    Path folder;

    private Week week;
    private Pupil ada;
    private StudentHomework given;
    private Standing standing;

    @BeforeEach
    void receive() throws IOException {
        week = new Week(folder);
        ada = new Pupil(week.data("Ada"));
        standing = new Standing(week.course, ada.notebook);
        given = standing.given();
        given.receive(week.homework, Optional.of(folder.resolve("tiny")));
    }

    @AfterEach
    void close() {
        ada.close();
    }

    private Homework homework(String id, boolean game, String... tasks) {
        List<Homework.Part> parts = List.of(new Homework.Part("one", List.of(tasks)));
        return new Homework(id, "tiny", "Tiny", "Short", Optional.empty(), "", parts, game);
    }

    private Work work() {
        return ada.notebook.portfolio().courses().get(0);
    }

    private TeacherFeedback.Remark remark(Place place) {
        return new TeacherFeedback.Remark(place, "", "", "They tied.", false, Optional.of(1.0), 2, "", "Why?");
    }

    private void receiveFeedback(int second, String total, Place remarked) {
        Owner owner = Owner.of(ada.profile(), work(), Set.of());
        given.receive(
                new TeacherFeedback(
                        week.homework.id(),
                        "Falling",
                        "tiny",
                        "Tiny",
                        owner,
                        Instant.ofEpochSecond(second),
                        total,
                        "",
                        List.of(remark(remarked))),
                ada.notebook.portfolio());
    }

    @Test
    void aWrongAnswerFinishesAQuestionOnlyWhereTheFirstCounts() {
        week.answer(ada, "speed", "11");
        assertThat(standing.missingFrom(work())).singleElement().asString().doesNotContain("question 2");
        HomeworkForm form = new HomeworkForm(week.course, Optional.of(week.homework));
        form.countBestAnswer(true);
        given.receive(form.homework(), Optional.empty());
        assertThat(standing.missingFrom(work())).singleElement().asString().contains("question 2");
    }

    @Test
    void aGameMayBeWantedUnlessAllTheHomeworkIsWithoutOne() {
        assertThat(standing.mayWantAGame()).isFalse();
        given.remove(week.homework.id());
        assertThat(standing.mayWantAGame()).isTrue();
        given.receive(homework("plain", false, "speed"), Optional.empty());
        given.receive(homework("game", true, "speed"), Optional.empty());
        assertThat(standing.mayWantAGame()).isTrue();
    }

    private List<SetTask.State> states() {
        return standing.tasksOf(given.all().get(0)).stream().map(SetTask::state).toList();
    }

    @Test
    void aTaskIsLeftOnlyWhileItsMarkCanStillChange() {
        week.answer(week.answer(ada, "mass", "Heavy"), "speed", "10", "20").writes("They tied.");
        Week.code(ada, "// Not yet", false);
        assertThat(states()).containsExactly(MISSED, MISSED, UNTRIED, TRIED, DONE);
        assertThat(standing.brief()).isEqualTo("2 tasks left");

        HomeworkForm form = new HomeworkForm(week.course, Optional.of(week.homework));
        form.countBestAnswer(true);
        given.receive(form.homework(), Optional.of(folder.resolve("tiny")));
        assertThat(states()).containsExactly(TRIED, DONE, UNTRIED, TRIED, DONE);
        assertThat(standing.brief()).isEqualTo("3 tasks left");
    }

    @Test
    void workThatWasNeverCheckedIsPointedOutBeforeItIsHandedIn() {
        Week.code(ada, "body.y += 1;", false);
        assertThat(standing.missingFrom(work())).singleElement().asString().contains("unfinished");

        ada.notebook.drafts().write(new Place("one", "code"), "body.y += 2;");
        ada.notebook.unchecked().keep(new Unchecked(new Place("one", "speed"), 0, "", "20"));
        assertThat(states()).containsExactly(UNTRIED, UNCHECKED, UNTRIED, UNCHECKED, UNTRIED);
        assertThat(standing.missingFrom(work())).last().asString().endsWith("check: question 2, exercise.");

        week.answer(ada, "speed", "20");
        Week.code(ada, "body.y += 2;", false);
        assertThat(states()).containsExactly(UNTRIED, DONE, UNTRIED, TRIED, UNTRIED);
    }

    @Test
    void codeThatIsStillTheStudentsOwnFromTheExerciseBeforeIsNotBegun() {
        Course course = Course.read(DesktopFiles.builtIn());
        Lesson lesson = course.lesson(course.find("moon-jumper").orElseThrow());
        Exercise next = lesson.tasks().stream()
                .flatMap(task ->
                        task instanceof Exercise one && !one.continues().isEmpty() ? Stream.of(one) : Stream.empty())
                .findFirst()
                .orElseThrow();
        ada.notebook.addAttempt(new Place(lesson.id(), next.continues()), 0, "int mine;", true);
        Place place = new Place(lesson.id(), next.id());

        assertThat(UncheckedCode.is("int mine; // What now?", next, place, ada.notebook.history()))
                .isFalse();
        assertThat(UncheckedCode.is("int mine, more;", next, place, ada.notebook.history()))
                .isTrue();
    }

    @Test
    void workThatIsMendedAfterItsFeedbackCanBeHandedInAgain() {
        ada.writes("They tied.");
        standing.handedIn(work());
        receiveFeedback(1, "1 of 2", WRITING);
        assertThat(standing.newerWork(given.all().get(0))).isEmpty();
        assertThat(standing.titleFor(work())).isEmpty();

        ada.onDay(2);
        ada.writes("They tied, since mass cancels.");
        assertThat(standing.newerWork(given.all().get(0))).isPresent();
        assertThat(standing.purpose()).contains("“Falling”");
        assertThat(standing.missingFrom(work().sharing(entry -> false, game -> false)))
                .anyMatch(warning -> warning.contains("writing that you have not ticked"));
        standing.handedIn(work());
        assertThat(standing.newerWork(given.all().get(0))).isEmpty();
    }

    @Test
    void startingALessonAgainLeavesOnlyItsWritingToDoAgain() {
        week.answer(week.answer(ada, "mass", "Heavy"), "speed", "20").writes("They tied.");
        ada.notebook.startAgain("one");
        assertThat(states()).containsExactly(MISSED, DONE, UNTRIED, UNTRIED, UNTRIED);
    }

    @Test
    void homeworkWhoseFirstAnswersWereWrongIsFinishedAndCanBeHandedIn() {
        given.remove(week.homework.id());
        Received one = given.receive(homework("short", false, "speed"), Optional.of(folder.resolve("tiny")));
        week.answer(ada, "speed", "11");
        assertThat(standing.of(one)).contains("1 of 1 done");
        assertThat(standing.brief()).isEqualTo("Not handed in yet");

        given.receive(homework("next", false, "extra"), Optional.empty());
        standing.handedIn(work());
        given.remove("next");
        assertThat(standing.brief()).isEqualTo("Hand-in saved");
    }

    @Test
    void homeworkStaysOpenUntilItIsBothHandedInAndPastDue() {
        ada.onDay(9);
        assertThat(given.withheldIn(week.course)).containsExactly("one");
        standing.handedIn(work());
        assertThat(given.withheldIn(week.course)).isEmpty();
        ada.onDay(1);
        assertThat(given.withholds(week.course, week.course.listings().get(0))).isTrue();
    }

    @Test
    void feedbackOrRemovingClosesIt() {
        given.remove(week.homework.id());
        assertThat(given.isEmpty()).isTrue();
        given.receive(week.homework, Optional.empty());
        assertThat(given.open()).hasSize(1);
        ada.writes("They tied.");
        receiveFeedback(1, "1 of 2", WRITING);
        assertThat(given.open()).isEmpty();
    }

    @Test
    void aChangeReplacesItAndNewTasksHaveToBeHandedInAgain() {
        given.remove(week.homework.id());
        given.receive(homework("short", false, "mass"), Optional.empty());
        standing.handedIn(work());
        given.receive(homework("short", false, "mass"), Optional.empty());
        assertThat(given.open()).isEmpty();
        given.receive(homework("short", false, "mass", "extra"), Optional.empty());
        assertThat(given.all()).hasSize(1);
        assertThat(given.setIn(week.course))
                .containsExactlyInAnyOrder(new Place("one", "mass"), new Place("one", "extra"));
    }

    @Test
    void handingInOneLeavesAnotherThatIsNotBegun() {
        given.receive(homework("next", false, "extra"), Optional.empty());
        ada.writes("They tied.");
        standing.handedIn(work());
        assertThat(given.find(week.homework.id()).orElseThrow().handedIn()).isPresent();
        assertThat(given.find("next").orElseThrow().handedIn()).isEmpty();
    }

    @Test
    void aHandInNamesTheHomeworkInItAndIsCalledAfterTheOneInHand() {
        given.receive(homework("next", false, "extra"), Optional.empty());
        ada.writes("They tied.");
        assertThat(standing.purpose()).contains("“Falling”", "“Short”");
        assertThat(standing.titleFor(work())).isEqualTo("Falling");
        standing.handedIn(work());

        ada.onDay(2);
        week.answer(ada, "extra", "1");
        assertThat(standing.titleFor(work())).isEqualTo("Short");
        standing.handedIn(work());
        assertThat(standing.titleFor(work())).isEqualTo("Short");
        ada.onDay(3);
        ada.writes("They tied, since mass cancels.");
        assertThat(standing.titleFor(work())).isEqualTo("Falling");
    }

    @Test
    void aHandInIsToldOfUnfinishedTasksUntickedWritingAndAMissingGame() {
        given.remove(week.homework.id());
        given.receive(homework("short", true, "speed", "surprise"), Optional.empty());
        ada.writes("They tied.");
        assertThat(standing.missingFrom(work().sharing(entry -> false, game -> false)))
                .containsExactly(
                        "“Short” has 1 task unfinished: question 2.",
                        "“Short” asks for writing that you have not ticked below: journal prompt.",
                        "“Short” asks for a game, and none is going in.");
    }

    @Test
    void aHandInFromAnotherCourseSaysSoAndIsNotNoted() {
        Standing elsewhere = new Standing(Course.read(DesktopFiles.builtIn()), ada.notebook);
        assertThat(elsewhere.missingFrom(work())).singleElement().asString().contains("is in another course");
        assertThat(elsewhere.purpose()).doesNotContain("homework");
        assertThat(elsewhere.titleFor(work())).isEmpty();
        elsewhere.handedIn(work());
        assertThat(elsewhere.brief()).isEqualTo("1 in another course");
    }

    @Test
    void workToDoIsListedBeforeFeedbackUnlessThatWasAskedFor() {
        given.receive(homework("next", false, "extra"), Optional.empty());
        ada.writes("They tied.");
        receiveFeedback(1, "1 of 2", WRITING);
        assertThat(given.inOrder("")).containsExactly("next", week.homework.id());
        assertThat(given.inOrder(week.homework.id())).containsExactly(week.homework.id(), "next");
    }

    @Test
    void olderFeedbackIsRefusedAndNewerReplaces() {
        ada.writes("They tied.");
        receiveFeedback(2, "second", WRITING);
        assertThatThrownBy(() -> receiveFeedback(1, "first", WRITING)).hasMessageContaining("already have newer");
        assertThat(given.feedback()).extracting(TeacherFeedback::total).containsExactly("second");
        receiveFeedback(3, "third", WRITING);
        assertThat(given.feedback()).extracting(TeacherFeedback::total).containsExactly("third");
    }

    @Test
    void aRemarkFollowsItsTaskAndKnowsWhenTheWritingHasChanged() throws IOException {
        ada.writes("They tied.");
        receiveFeedback(1, "1 of 2", WRITING);
        Task prompt = WRITING.taskIn(week.course).orElseThrow();
        assertThat(standing.hasChangedSince(remark(WRITING), WRITING, prompt)).isFalse();
        ada.writes("They tied, since mass cancels.");
        assertThat(standing.hasChangedSince(remark(WRITING), WRITING, prompt)).isTrue();

        Files.writeString(
                folder.resolve("tiny/one.md"), Week.LESSON.replace("id: surprise,", "id: wonder, was: one/surprise,"));
        assertThat(given.remarksIn(Course.read(DesktopFiles.at(folder.resolve("tiny")))))
                .containsOnlyKeys(new Place("one", "wonder"));
    }

    @Test
    void theFirstFormatOfItsRecordStillReads() {
        Received read = Received.FORMAT.read("""
                {"format": "hangtime-received-homework", "version": 1, "zip": "C:\\\\work\\\\courses\\\\tiny",
                 "handedIn": "2027-01-05T09:00:00Z",
                 "homework": {"id": "short", "course": "tiny", "courseTitle": "Tiny", "title": "Short", "note": "",
                              "parts": [{"lesson": "one", "tasks": ["mass"]}], "game": false, "revision": 1}}
                """);
        assertThat(read.homework()).isEqualTo(homework("short", false, "mass"));
        assertThat(read.handedIn()).contains(Instant.parse("2027-01-05T09:00:00Z"));
        assertThat(read.cameWith(week.course)).isTrue();
    }

    @Test
    void aSetTasksCardHasTheNameThatTheListUses() {
        Lesson lesson = week.course.lesson(week.course.listings().get(0));
        Task second = lesson.task("speed").orElseThrow();
        assertThat(SetAs.FIRST_ANSWER.heading("QUESTION", second, lesson))
                .isEqualTo("QUESTION 2 · HOMEWORK · FIRST ANSWER COUNTS");
        assertThat(SetAs.BEST_ANSWER.heading("QUESTION", second, lesson)).isEqualTo("QUESTION 2 · HOMEWORK");
        assertThat(SetAs.NOT_SET.heading("QUESTION", second, lesson)).isEqualTo("QUESTION");
    }

    @Test
    void anOptionalTaskThatIsSetSaysThatItsFirstAnswerCounts() {
        Lesson lesson = week.course.lesson(week.course.listings().get(0));
        assertThat(SetAs.FIRST_ANSWER.heading("QUESTION", lesson.task("extra").orElseThrow(), lesson))
                .endsWith("HOMEWORK · FIRST ANSWER COUNTS");
    }

    @Test
    void theStudentIsToldWhichAnswerCounts() {
        assertThat(standing.of(given.all().get(0))).endsWith("Only your first answer to each question counts");
        HomeworkForm form = new HomeworkForm(week.course, Optional.of(week.homework));
        form.countBestAnswer(true);
        assertThat(standing.of(given.receive(form.homework(), Optional.of(folder.resolve("tiny")))))
                .endsWith("Your best answer to each question counts");
    }

    @Test
    void anyKindOfSetWorkAfterAHandInIsNewerWorkToHandIn() {
        List<Runnable> work = List.of(
                () -> week.answer(ada, "mass", "Both"),
                () -> ada.writes("They tied."),
                () -> ada.notebook.drafts().write(new Place("one", "code"), "// More"));
        for (Runnable more : work) {
            standing.handedIn(work());
            week.answer(ada, "extra", "1").notes("Not set.");
            assertThat(standing.of(given.all().get(0))).contains("Hand-in saved on");
            more.run();
            assertThat(standing.of(given.all().get(0))).contains("newer work to hand in");
        }
    }

    @Test
    void aSetQuestionIsWordedWithTheNumbersOfTheStudentsPage() throws IOException {
        Course varied = Pupil.writeCourse(folder.resolve("varied"));
        Set<String> asks = new HashSet<>();
        for (long seed = 0; seed < 2; seed++) {
            ada.answers("one", "speed", seed, "1");
            asks.add(SetTask.in(homework("short", false, "speed"), varied, ada.notebook)
                    .get(0)
                    .ask());
        }
        assertThat(asks).containsExactlyInAnyOrder("How fast after 2 s at 10 m/s²?", "How fast after 3 s at 10 m/s²?");
    }

    @Test
    void onlyADueDayThatHasGoneIsWarnedOf() {
        HomeworkForm form = new HomeworkForm(week.course, Optional.of(week.homework));
        assertThat(form.dueWarning(LocalDate.of(2027, 1, 8))).isEmpty();
        assertThat(form.dueWarning(LocalDate.of(2027, 1, 9))).contains("has passed");
    }
}
