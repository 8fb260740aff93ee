package hangtime.classroom.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.classroom.Pupil;
import hangtime.classroom.feedback.FeedbackFile;
import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.gradebook.PlatformGradebook;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.handin.HandInWriter;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.classroom.homework.HomeworkForm;
import hangtime.classroom.homework.SetHomework;
import hangtime.classroom.homework.Standing;
import hangtime.classroom.homework.StudentHomework;
import hangtime.classroom.report.ClassList;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Marks;
import hangtime.classroom.report.ReportSection;
import hangtime.classroom.report.Student;
import hangtime.course.Course;
import hangtime.course.task.Posed;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Place;
import hangtime.journal.Seen;
import hangtime.journal.Work;
import hangtime.text.BadInputException;
import hangtime.web.scorm.WorkElsewhere;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The homework is out of 6: two questions of 1, and an exercise and a journal answer of 2. */
class MarkingTest {
    @TempDir
    Path folder;

    private Week week;
    private Pupil teacher;
    private Marking marking;

    @BeforeEach
    void collect() throws IOException {
        week = new Week(folder).withAdaAndBen();
        teacher = new Pupil(folder.resolve("teacher"));
        readAgain();
    }

    @AfterEach
    void close() {
        teacher.close();
    }

    /** From the disk, as at a later sitting. */
    private void readAgain() {
        teacher.store.flush().join();
        teacher.reopen();
        marking = new Marking(
                week.homework, Marks.of(week.course, week.handIns), new Markbook(teacher.notebook, week.homework));
    }

    private Student student(String name) {
        return marking.students().stream()
                .filter(one -> one.name().startsWith(name))
                .findFirst()
                .orElseThrow();
    }

    private Item item(String id) {
        return marking.items().stream()
                .filter(one -> one.place().block().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private Total total(String name) {
        return marking.totalOf(student(name));
    }

    private void markJournals() {
        marking.give(student("Ada"), item("surprise"), "2");
        marking.give(student("Ben"), item("surprise"), "0,5");
    }

    @Test
    void feedbackBeginsWithCommentsAndLeavesOutWhatHasNeitherMarkNorComment() throws IOException {
        week.handIn("Cy", cy -> week.answer(cy, "guess", "5"));
        readAgain();
        marking.comment(student("Cy"), item("code"), "Do try this.");
        assertThat(marking.feedbackFor(student("Cy")).remarks())
                .extracting(one -> one.task().block())
                .containsExactly("code", "mass", "speed", "surprise");
        marking.comment(student("Cy"), item("guess"), "Further than that.");
        assertThat(marking.feedbackFor(student("Cy")).remarks().get(0).basis()).isEqualTo("The prediction was wrong.");
    }

    @Test
    void theReportLeavesOutEmptySectionsEndsWithGivingBackAndNamesCodeInWords() {
        ClassReport report = ClassReport.of(Marks.of(week.course, week.handIns), week.homework, ClassList.NONE);
        assertThat(ReportSection.in(report))
                .contains(ReportSection.QUESTIONS)
                .doesNotContain(ReportSection.GAIN, ReportSection.CHANGED, ReportSection.SKIPPED)
                .endsWith(ReportSection.GIVE_BACK);
        assertThat(student("Ada").programs(week.course))
                .extracting(Student.Program::title)
                .containsExactly("Falling: exercise");
    }

    @Test
    void writingThatWaitsIsNeitherAZeroNorAPercentageAndTheTeacherIsTold() {
        assertThat(marking.items())
                .extracting(one -> one.place().block())
                .containsExactly("mass", "speed", "guess", "code", "surprise");
        assertThat(total("Ada")).isEqualTo(new Total(1 + 0 + 2, 6, 2, 1, 0));
        assertThat(total("Ada").describe()).isEqualTo("3 of 6 so far, with 2 points not marked yet");
        assertThat(total("Ada").share()).contains(3 / 4.0);
        assertThat(new GivingBack(marking, ZoneOffset.UTC).warnings())
                .singleElement()
                .asString()
                .contains("2 answers, from Ada Lovelace, Ben Okri");
    }

    @Test
    void anExerciseAndGoodWritingEarnMoreThanIdk() {
        markJournals();
        assertThat(total("Ada").describe()).isEqualTo("5 of 6 (83%)");
        assertThat(total("Ben").describe()).isEqualTo("1.5 of 6 (25%)");
        assertThat(marking.of(student("Ada"), item("code")).basis()).contains("own app recorded");
        assertThat(marking.feedbackFor(student("Ada")).remarks().get(2).basis()).isEqualTo("Passed its checks.");
    }

    @Test
    void codeThatWasNotCheckedWaitsForTheTeacherAndIsNotSaidToHaveFailed() throws IOException {
        Place code = new Place("one", "code");
        week.handIn("Cy", cy -> cy.notebook.drafts().write(code, "body.y += 2;"));
        week.handIn(
                "Di",
                di -> Week.code(di, "body.y += 1;", false).notebook.drafts().write(code, "body.y += 2;"));
        week.handIn(
                "Ed",
                ed -> Week.code(ed, "body.y += 1;", false).notebook.drafts().write(code, "body.y+=1; // ?"));
        readAgain();

        for (String name : List.of("Cy", "Di")) {
            assertThat(marking.of(student(name), item("code")).isWaiting()).isTrue();
            assertThat(marking.of(student(name), item("code")).basis()).startsWith("Check was not pressed");
        }
        assertThat(marking.of(student("Ed"), item("code")).points()).contains(0.0);
        assertThat(marking.of(student("Ed"), item("code")).basis()).startsWith("Did not pass");
    }

    @Test
    void aStudentWhoDidNothingHasAZeroAndNothingWaits() throws IOException {
        week.handIn("Cy", cy -> cy.notes("Private"));
        readAgain();
        assertThat(total("Cy")).isEqualTo(new Total(0, 6, 0, 0, 0));
    }

    @Test
    void anyMarkCanBeOverriddenAndTheOverrideTakenAway() {
        marking.give(student("Ben"), item("code"), "1");
        marking.give(student("Ben"), item("speed"), "0");
        assertThat(total("Ben").points()).isEqualTo(1);
        marking.give(student("Ben"), item("speed"), " ");
        readAgain();
        assertThat(total("Ben").points()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "-1", "two", "1e999"})
    void aMarkThatIsOutOfRangeIsRefused(String typed) {
        assertThatThrownBy(() -> marking.give(student("Ada"), item("surprise"), typed))
                .isInstanceOf(BadInputException.class);
        assertThat(total("Ada").waiting()).isEqualTo(1);
    }

    @Test
    void weightsAndTheBestAnswerRuleApplyToEveryone() {
        markJournals();
        marking.setOutOf(item("surprise"), "4");
        marking.setOutOf(item("guess"), "1");
        marking.countBestAnswer(true);
        readAgain();
        assertThat(total("Ada")).isEqualTo(new Total(1 + 1 + 0 + 2 + 4, 9, 0, 0, 0));
        assertThat(total("Ben")).isEqualTo(new Total(0 + 1 + 0 + 0 + 1, 9, 0, 0, 0));
    }

    @Test
    void marksSurviveALateAndARepeatedHandInAndChangedWorkIsPointedOut() throws IOException {
        markJournals();
        marking.comment(student("Ben"), item("surprise"), "Say more.");
        week.handIn("Aaron", late -> late.onDay(5).writes("Sorry."));
        week.handIn("Ben Okri", ben -> ben.onDay(4).writes("Mass made no difference."));
        readAgain();

        assertThat(total("Ada")).isEqualTo(new Total(5, 6, 0, 0, 0));
        assertThat(total("Ben")).isEqualTo(new Total(1.5, 6, 0, 0, 1));
        assertThat(total("Aaron").waiting()).isEqualTo(1);
        assertThat(marking.students())
                .filteredOn(one -> marking.isLate(one, ZoneOffset.UTC))
                .containsExactly(student("Aaron"));
        marking.confirm(student("Ben"), item("surprise"));
        assertThat(total("Ben").changed()).isZero();
        assertThat(marking.of(student("Ben"), item("surprise")).comment()).isEqualTo("Say more.");
    }

    @Test
    void marksFollowANameThatIsPutRightButNotACopyUnderAnother() throws IOException {
        markJournals();
        Path ada = week.handIns.resolve("Ada Lovelace.hangtime");
        String file = Files.readString(ada);
        Files.writeString(ada, file.replace("Ada Lovelace", "Ada Lovelase"));
        readAgain();
        assertThat(total("Ada").points()).isEqualTo(5);

        Files.writeString(ada, file.replace("Ada Lovelace", "Zed Copier"));
        readAgain();
        assertThat(total("Zed").waiting()).isEqualTo(1);
        assertThat(marking.unclaimed()).containsExactly("Ada Lovelace");
    }

    @Test
    void someoneWithALikeNameWhoCarriesOnInTheProfileGetsNoneOfItsMarks() throws IOException {
        markJournals();
        Path file = week.handIns.resolve("Ben Okri.hangtime");
        week.handIn("Ben Okri", bea -> bea.onDay(1).writes("My own answer."));
        Files.writeString(file, Files.readString(file).replace("Ben Okri", "Be Okri"));
        readAgain();
        assertThat(total("Be").waiting()).isEqualTo(1);
        assertThat(marking.unclaimed()).containsExactly("Ben Okri");
    }

    @Test
    void aDamagedFileIsPointedOutButAnOlderCopyIsNot() throws IOException {
        markJournals();
        Path ada = week.handIns.resolve("Ada Lovelace.hangtime");
        Files.copy(ada, week.handIns.resolve("Ada again.hangtime"));
        Files.writeString(
                week.handIns.resolve("later.hangtime"), Files.readString(ada).substring(0, 300));
        readAgain();
        assertThat(new GivingBack(marking, ZoneOffset.UTC).warnings())
                .singleElement()
                .asString()
                .endsWith("out of date: later.hangtime.");
    }

    @Test
    void aQuestionThatTheStudentsCopyLackedIsNoZero() throws IOException {
        try (Pupil ada = new Pupil(week.data("Ada Lovelace"))) {
            HandIn all = HandIn.forTeacher(
                    ada.notebook.portfolio(), "Ada Lovelace", any -> true, Optional.empty(), Instant.EPOCH);
            Files.write(
                    week.handIns.resolve("Ada Lovelace.hangtime"), HandInWriter.bytes(all.withTasksOf(week.course)));
        }
        Files.writeString(
                folder.resolve("tiny/one.md"), Week.LESSON + "```quiz\n{id: added, ask: 'New?', answer: 1}\n```\n");
        Course edited = Course.read(DesktopFiles.at(folder.resolve("tiny")));
        Homework longer = Homework.of(edited, edited.listings(), Optional.empty(), "");
        marking = new Marking(longer, Marks.of(edited, week.handIns), new Markbook(teacher.notebook, longer));
        assertThat(total("Ada")).isEqualTo(new Total(3, 7, 1 + 2, 2, 0));
    }

    /** Ada has 1 for a question and 2 for the exercise, so 1.5 more makes 4.5 of 6. */
    @Test
    void theSavedTableHasTheTeachersMarksOnlyWithHomework() {
        Marks marks = Marks.of(week.course, week.handIns);
        marking = new Marking(week.homework, marks, marking.book());
        marking.give(student("Ada"), item("surprise"), "1.5");
        ClassReport report = ClassReport.of(marks, week.homework, ClassList.NONE);

        byte[] marked = new ReportFiles(report, Optional.of(marking), ZoneOffset.UTC).csv(';');
        byte[] plain = new ReportFiles(report, Optional.empty(), ZoneOffset.UTC).csv(';');

        assertThat(new String(marked, StandardCharsets.UTF_8)).contains("Falling: mark %", ";75;");
        assertThat(new String(plain, StandardCharsets.UTF_8)).doesNotContain("Falling: mark %", ";75;");
    }

    @Test
    void aHalfPercentAlwaysRoundsUp() {
        assertThat(new Total(11.5, 20, 0, 0, 0).percent()).contains(58L);
    }

    @Test
    void anOlderVersionOfHomeworkNeverReplacesANewer() {
        HomeworkForm form = new HomeworkForm(week.course, Optional.of(week.homework));
        form.setTitle("Changed");
        SetHomework set = new SetHomework(teacher.notebook);
        CollectedWork report =
                new CollectedWork(teacher.notebook, Optional.of(set.add(week.homework, Optional.empty())));
        set.add(form.homework(), Optional.empty());
        report.take(report.read(week.course, week.handIns).get());
        assertThat(set.add(week.homework, Optional.empty()).homework().title()).isEqualTo("Changed");

        StudentHomework given = new StudentHomework(teacher.notebook);
        given.receive(form.homework(), Optional.empty());
        assertThatThrownBy(() -> given.receive(week.homework, Optional.empty())).hasMessageContaining("newer version");
    }

    @Test
    void handingInFromLastWeeksCopyOfTheCourseIsNotHandingInThisWeeks() {
        Homework next = new Homework(
                "next",
                "tiny",
                "Tiny",
                "Week 2",
                Optional.empty(),
                "",
                List.of(new Homework.Part("two", List.of("later"))),
                false);
        Standing standing = new Standing(week.course, teacher.notebook);
        standing.given().receive(next, Optional.of(folder.resolve("newer.zip")));
        assertThat(standing.missingFrom(Work.none("tiny")))
                .singleElement()
                .asString()
                .contains("not in this file");
        standing.handedIn(Work.none("tiny"));
        assertThat(standing.given().open()).hasSize(1);
    }

    @Test
    void aNamesakeFromAClonedDiskWhoHandsInLateGetsNoneOfTheOthersMarks() throws IOException {
        markJournals();
        String profile = student("Ben").submission().student().id();
        try (Pupil other = new Pupil(folder.resolve("clone"))) {
            String file = new String(
                    week.answer(other.onDay(1), "mass", "Both")
                            .writes("Another Ben.")
                            .handIn("Ben Okri"),
                    StandardCharsets.UTF_8);
            Files.writeString(
                    week.handIns.resolve("a.hangtime"),
                    file.replace(other.profile().id(), profile));
        }
        readAgain();
        assertThat(marking.answersTo(item("surprise")))
                .extracting(one -> one.response().text() + " " + one.given())
                .containsExactlyInAnyOrder(
                        "They landed together. Optional[2.0]", "idk Optional[0.5]", "Another Ben. Optional.empty");
    }

    @Test
    void markingOnTwoComputersJoinsAndTheLaterWordStandsWhateverTheClocksSay() throws IOException {
        teacher.onDay(9);
        markJournals();
        Path carried = Files.write(
                folder.resolve("week.marks"),
                Sitting.FORMAT.bytes(marking.book().all()));
        try (Pupil atHome = new Pupil(folder.resolve("home"))) {
            Markbook book = new Markbook(atHome.notebook, week.homework);
            book.bring(carried);
            Marking there = new Marking(week.homework, Marks.of(week.course, week.handIns), book);
            there.give(there.students().get(1), item("surprise"), "1");
            Files.write(carried, Sitting.FORMAT.bytes(book.all()));
        }
        marking.commentOverall(student("Ada"), "Good.");
        teacher.onDay(20);
        marking.comment(student("Ben"), item("surprise"), "A comment leaves the other computer’s mark alone.");
        marking.book().bring(carried);
        readAgain();
        assertThat(total("Ben").points()).isEqualTo(2);
        assertThat(marking.overallComment(student("Ada"))).isEqualTo("Good.");
    }

    @Test
    void marksForOtherHomeworkChangeNothing() throws IOException {
        Path other = Files.write(folder.resolve("other.marks"), Sitting.FORMAT.bytes(Sitting.none("other")));
        assertThatThrownBy(() -> marking.book().bring(other)).hasMessageContainingAll("other.marks", "other homework");
        assertThat(teacher.notebook.documents("")).isEmpty();
    }

    @Test
    void aCommentIsOfferedAgainUnlessItNamesItsStudent() {
        marking.comment(student("Ada"), item("surprise"), "Well done, Ada’s best yet.");
        marking.comment(student("Ada"), item("code"), "Tidy.");
        assertThat(marking.commentsToReuse(student("Ben"), Optional.of(item("surprise"))))
                .isEmpty();
        assertThat(marking.commentsToReuse(student("Ben"), Optional.of(item("code"))))
                .containsExactly("Tidy.");
    }

    @Test
    void eachFeedbackFileHoldsOneStudentAndKeepsTextAsText() throws IOException {
        String awkward = "</script><b>=1+1 & “more”\n{{total}}";
        markJournals();
        marking.comment(student("Ada"), item("surprise"), awkward);
        marking.commentOverall(student("Ben"), "See me.");
        Path out = folder.resolve("out");
        GivingBack.save(new GivingBack(marking, ZoneOffset.UTC).feedbackFiles(), out);

        Path ada = out.resolve("Ada Lovelace - Falling.html");
        assertThat(Files.readString(ada))
                .doesNotContain(
                        "Ben",
                        "idk",
                        "See me",
                        "<b>=",
                        student("Ben").submission().student().id());
        assertThat(Jsoup.parse(Files.readString(ada)).select(".comment").first().wholeText())
                .isEqualTo(awkward);
        assertThat(Files.readString(out.resolve("Ben Okri - Falling.html")))
                .contains("1.5 of 6 (25%)", "See me.")
                .doesNotContain("Ada", "landed");
        TeacherFeedback read = FeedbackFile.read(ada);
        assertThat(read.remarks().get(0).comment()).isEqualTo(awkward);
        assertThat(read.remarks())
                .extracting(TeacherFeedback.Remark::mark)
                .containsExactly("2 of 2", "1 of 1", "0 of 1", "2 of 2");
    }

    @Test
    void theFirstPageIsThePromptThatWaitsAndEnterFindsWhatIsLeft() {
        MarkingPlace place = new MarkingPlace();
        place.fit(marking);
        assertThat(place.titles(marking).get(place.page())).isEqualTo("Falling: journal prompt (2 to mark)");
        marking.give(student("Ada"), item("surprise"), "2");
        place.arrange(marking, true);
        assertThat(place.titles(marking).get(place.page())).isEqualTo("Ben Okri (1 to mark)");
        markJournals();
        assertThat(place.turnToWork(marking)).isFalse();
    }

    @Test
    void theTeacherAloneIsToldTheRightAnswerForAStudentsOwnNumbers() throws IOException {
        Path lesson = folder.resolve("tiny/one.md");
        String drawn = "ask: 'How fast after {{t}} s?', vary: {t: [2, 3, 4]}, answer: 10 * t";
        Files.writeString(lesson, Week.LESSON.replace("ask: 'How fast after 2 s?', answer: 20", drawn));
        Course course = Course.read(DesktopFiles.at(lesson.getParent()));
        Place place = new Place("one", "speed");
        for (int seed = 0; seed < 3; seed++) {
            Posed posed = Posed.of(place.taskIn(course).orElseThrow(), seed).orElseThrow();
            int own = seed;
            week.handIn("Cy " + seed, cy -> cy.notebook.addAttempt(place, own, "7", Seen.of(posed, "7", 0)));
            marking = new Marking(
                    week.homework, Marks.of(course, week.handIns), new Markbook(teacher.notebook, week.homework));

            Student cy = student("Cy " + seed);
            assertThat(marking.of(cy, item("speed")).basis())
                    .endsWith("Right answer: " + Math.round(10 * posed.numbers().get("t")));
            assertThat(marking.feedbackFor(cy).remarks())
                    .noneMatch(one -> one.basis().contains("Right answer"));
        }
        week.handIn("Di", di -> di.writes("I left it blank."));
        marking = new Marking(
                week.homework, Marks.of(course, week.handIns), new Markbook(teacher.notebook, week.homework));
        assertThat(marking.of(student("Di"), item("speed")).basis()).endsWith("asked with other numbers.");
        assertThat(marking.of(student("Di"), item("mass")).basis()).isEqualTo("Not answered.");
    }

    @Test
    void noRightAnswerIsGivenForAQuestionThatHasChangedSinceTheTry() throws IOException {
        Path lesson = folder.resolve("tiny/one.md");
        String choices = "[Heavy, {text: Both, correct: true}]";
        Files.writeString(
                lesson,
                Week.LESSON
                        .replace("2 s?', answer: 20", "3 s?', answer: 30")
                        .replace("lands first", "is slower")
                        .replace(choices, "[Heavy, Both, {text: Neither, correct: true}]"));
        Course edited = Course.read(DesktopFiles.at(lesson.getParent()));
        marking = new Marking(
                week.homework, Marks.of(edited, week.handIns), new Markbook(teacher.notebook, week.homework));

        assertThat(marking.of(student("Ada"), item("speed")).basis())
                .contains("was wrong")
                .doesNotContain("Right answer");
        assertThat(marking.of(student("Ben"), item("mass")).basis())
                .contains("was wrong")
                .doesNotContain("Right answer");
    }

    @Test
    void theTeachersOwnFilesRaiseNoAlarmButThoseThatAStudentSentBackDo() throws IOException {
        HomeworkFile homework = HomeworkFile.of(week.homework, week.course);
        byte[] set = HomeworkFile.FORMAT.bytes(homework);
        Map<String, byte[]> feedback = new GivingBack(marking, ZoneOffset.UTC).feedbackFiles();
        Files.write(week.handIns.resolve(homework.fileName()), set);
        GivingBack.save(feedback, week.handIns);
        GivingBack.save(feedback, week.handIns.resolve("feedback"));
        readAgain();
        assertThat(marking.unread()).isEmpty();

        String bens = "Ben Okri - Falling.html";
        Map<String, byte[]> sentBack = Map.of(
                "Ada/Falling.homework",
                set,
                "ada_1_Falling.homework",
                set,
                "Ben/" + bens,
                feedback.get(bens),
                "ben_2_" + bens,
                feedback.get(bens));
        Files.createDirectory(week.handIns.resolve("Ada"));
        Files.createDirectory(week.handIns.resolve("Ben"));
        GivingBack.save(sentBack, week.handIns);
        readAgain();
        assertThat(marking.unread()).containsExactlyInAnyOrderElementsOf(sentBack.keySet());
    }

    @Test
    void theAnswerShownIsTheOneThatCountsAndOtherTriesAreToldOf() throws IOException {
        week.handIn("Cy", cy -> week.answer(cy, "speed", "11", "12", "13"));
        readAgain();
        assertThat(marking.of(student("Cy"), item("speed")).basis())
                .contains("“11”, was wrong", "latest of 3 tries, “13”, was wrong");
        assertThat(marking.feedbackFor(student("Ada")).remarks().get(1).answer())
                .isEqualTo("10");
        marking.comment(student("Ada"), item("speed"), "Well corrected.");
        marking.countBestAnswer(true);
        TeacherFeedback.Remark remark =
                marking.feedbackFor(student("Ada")).remarks().get(0);
        assertThat(remark.answer()).isEqualTo("20");
        assertThat(remark.basis()).contains("“10”, was wrong", "“20”, was right", "The best answer counts.");
        assertThat(total("Ada").changed()).isZero();
    }

    @Test
    void theRuleThatWasSetHoldsUntilTheTeacherChangesItWhileMarking() {
        HomeworkForm form = new HomeworkForm(week.course, Optional.of(week.homework));
        form.countBestAnswer(true);
        Homework best = HomeworkFile.FORMAT
                .read(HomeworkFile.FORMAT.text(new HomeworkFile(form.homework(), Optional.empty())))
                .homework();
        marking = new Marking(best, Marks.of(week.course, week.handIns), new Markbook(teacher.notebook, best));
        assertThat(total("Ada").points()).isEqualTo(1 + 1 + 2);
        marking.countBestAnswer(false);
        assertThat(total("Ada").points()).isEqualTo(1 + 0 + 2);
        assertThat(new GivingBack(marking, ZoneOffset.UTC).warnings()).anyMatch(one -> one.contains("told students"));
    }

    @Test
    void aWrongPredictionsMarkIsSaidToBeForMakingIt() throws IOException {
        week.handIn("Cy", cy -> week.answer(cy, "guess", "5"));
        readAgain();
        marking.setOutOf(item("guess"), "2");
        assertThat(marking.of(student("Cy"), item("guess")).state()).isEqualTo("For making a prediction");
        TeacherFeedback.Remark remark =
                marking.feedbackFor(student("Cy")).remarks().get(2);
        assertThat(remark.mark()).isEqualTo("2 of 2");
        assertThat(remark.basis()).contains("was wrong", "for making a prediction");
    }

    @Test
    void anOverallCommentOnEarlierWorkIsPointedOutUntilItIsConfirmed() throws IOException {
        markJournals();
        marking.commentOverall(student("Ben"), "Please finish it.");
        marking.commentOverall(student("Ada"), "Good.");
        week.handIn("Ben Okri", ben -> Week.code(ben.onDay(1), "// Mended", true));
        readAgain();
        assertThat(new GivingBack(marking, ZoneOffset.UTC).warnings())
                .singleElement()
                .asString()
                .contains("overall comment for Ben Okri before");
        assertThat(marking.feedbackFor(student("Ben")).comment()).contains("Please finish it.", "earlier hand-in");
        MarkingPlace place = new MarkingPlace();
        place.fit(marking);
        assertThat(place.titles(marking).get(place.page())).isEqualTo("Ben Okri (1 to mark)");
        marking.confirmOverall(student("Ben"));
        readAgain();
        assertThat(marking.feedbackFor(student("Ben")).comment()).isEqualTo("Please finish it.");
    }

    @Test
    void changingWhatATaskIsOutOfSaysWhatBecameOfItsMarks() {
        marking.give(student("Ada"), item("surprise"), "1.5");
        assertThat(marking.rescaling(item("surprise"), 2)).isEmpty();
        marking.setOutOf(item("surprise"), "4");
        assertThat(marking.rescaling(item("surprise"), 2)).contains("1.5 of 2 is now 3 of 4");
    }

    @Test
    void aHandInThatSaysItLacksAnswersIsDoubtedUntilAWholeOneFollows() throws IOException {
        Path file = week.handIns.resolve("Ben Okri.hangtime");
        Files.write(file, HandInWriter.bytes(new WorkElsewhere(2).notedIn(HandInReader.read(file), "one")));
        readAgain();
        assertThat(marking.students().get(0).doubts()).isEmpty();
        assertThat(marking.students().get(1).doubts())
                .singleElement()
                .asString()
                .contains("may be too low", "first answers to 2 tasks");
        assertThat(new GivingBack(marking, ZoneOffset.UTC).warnings())
                .anyMatch(warning -> warning.contains("doubts about the work of Ben Okri"));

        Files.move(file, week.handIns.resolve("first try.hangtime"));
        week.handIn("Ben Okri", ben -> ben.onDay(1));
        readAgain();
        assertThat(marking.students().get(1).doubts()).noneMatch(doubt -> doubt.contains("too low"));
    }

    @Test
    void aHandInThatTheTeacherPairsWithAListedNameGetsItsMarkFromThenOn() throws IOException {
        markJournals();
        Path list = Files.writeString(folder.resolve("list.csv"), "Name\nAda Lovelace\nBenjamin Okri\nCy Twombly\n");
        List<String> listed = List.of("Ada Lovelace", "Benjamin Okri", "Cy Twombly");
        List<String> handedIn = List.of("Ada Lovelace", "Ben Okri");
        assertThat(marking.book().pairings().choices(listed, handedIn))
                .containsExactly(new Pairings.Choice("Ben Okri", Optional.empty(), listed.subList(1, 3)));
        marking.book().pair("Ben Okri", Optional.of("Benjamin Okri"));
        readAgain();
        assertThat(PlatformGradebook.of(list, "Falling", PlatformGradebook.resultsOf(marking))
                        .csv())
                .contains("Benjamin Okri,25");

        // A hand-in under the listed name itself comes first, and namesakes are never guessed between.
        Map<String, String> paired = marking.book().pairings().all();
        assertThat(new ClassList(listed, paired)
                        .call(List.of("Ben Okri", "Benjamin Okri"))
                        .unlisted())
                .containsExactly("Ben Okri");
        assertThat(new ClassList(List.of("Benjamin Okri", "Benjamin Okri"), paired).pairs(handedIn))
                .isEmpty();
        marking.book().pair("Ben Okri", Optional.empty());
        assertThat(marking.book().pairings().all()).isEmpty();
    }

    @Test
    void aGradebookNamesThoseWhoseMarkIsOfPartOfTheirWork() throws IOException {
        marking.give(student("Ada"), item("surprise"), "2");
        Path list = Files.writeString(folder.resolve("list.csv"), "Name\nAda Lovelace\nBen Okri\n");
        assertThat(PlatformGradebook.of(list, "Falling", PlatformGradebook.resultsOf(marking))
                        .warnings())
                .singleElement()
                .asString()
                .contains("Ben Okri", "marked so far");
    }
}
