package hangtime.web;

import static hangtime.web.Visit.block;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.Pupil;
import hangtime.classroom.feedback.FeedbackFile;
import hangtime.classroom.feedback.Owner;
import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.handin.HandInWriter;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.report.ClassList;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Gradebook;
import hangtime.classroom.report.Marks;
import hangtime.classroom.site.Packaging;
import hangtime.classroom.site.Publication;
import hangtime.course.ConceptCheck;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.task.Challenge;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.engine.Assignment;
import hangtime.engine.Quantity;
import hangtime.journal.Destination;
import hangtime.journal.Entry;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Saver;
import hangtime.journal.Work;
import hangtime.store.Transfer;
import hangtime.study.ChallengePresenter;
import hangtime.study.ConceptCheckPresenter;
import hangtime.study.Diligent;
import hangtime.study.PagePresenter;
import hangtime.study.PredictionPresenter;
import hangtime.study.QuizPresenter;
import hangtime.study.StudyContext;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** Work in a browser: how it is kept, and how it gets to the app and to a teacher. */
class KeptWorkIT {
    private static final Place PROMPT = new Place("one", "surprise");

    @TempDir
    Path folder;

    private Course course;
    private String site;

    @BeforeEach
    void publish() throws IOException {
        Chromium.assumeInstalled("the tests of work in a browser");
        course = Pupil.writeCourse(folder.resolve("course"));
        site = Visit.publish(course, folder.resolve("site"));
    }

    @Test
    void aHandInGivesTheSameReportRowAsTheSameAnswersInTheApp() throws IOException {
        Path fromBrowser;
        try (Visit amy = new Visit(folder)) {
            amy.open(site);
            for (String choice : List.of("Heavy", "Both")) {
                amy.click(block("mass"), choice);
                amy.click(block("mass"), "Check");
            }
            amy.type(block("speed") + " .answer", "10", Keys.ENTER);
            amy.type(block("guess") + " .answer", "190", Keys.ENTER);
            amy.type("textarea", "The tie");
            amy.go("lesson/two");
            amy.type(block("reach") + " .number", "520", Keys.ENTER);
            amy.click(block("reach"), "Check my settings");
            amy.sees(block("reach"), "Challenge met");
            amy.go("concept-check");
            amy.click("main", "Start");
            IntStream.rangeClosed(1, 4).forEach(n -> amy.click(block("c" + n), n < 4 ? "A" : "B"));
            amy.click("main", "Finish");
            fromBrowser = amy.handIn("Amy Lin");
        }
        HandIn browsers = HandInReader.read(fromBrowser);

        Notebook notebook = new Notebook(
                browsers.student(), Work.none("tiny"), List.of(), Opening.FIRST, Saver.NONE, Clock.systemUTC());
        answerAsTheAppDoes(notebook);
        HandIn apps = HandIn.forTeacher(
                        notebook.portfolio(), "Amy Lin", entry -> true, Optional.empty(), browsers.made())
                .withTasksOf(course);
        Path fromApp = Files.write(
                Files.createDirectory(folder.resolve("app")).resolve(apps.fileName()), HandInWriter.bytes(apps));

        // Three tasks carry a mark: one was right at once, one at the second try, and one never.
        assertThat(rowFor(fromBrowser)).isEqualTo(rowFor(fromApp)).contains(",5,5,33,67,");
        assertThat(browsers.portfolio().courses().get(0).attempts())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id", "made")
                .isEqualTo(notebook.history());
        assertThat(browsers.marked()).isEqualTo(apps.marked());
    }

    @Test
    void aTabThatComesBackToTheSiteAsksWhoIsThere() throws IOException {
        try (Visit visit = new Visit(folder)) {
            visit.open(site + "#/lesson/one/surprise");
            visit.type("textarea", "Private to Ann");
            visit.sees(".saved", "Saved");

            visit.browser.get("about:blank");
            visit.open(site + "#/lesson/one/surprise");

            visit.sees("main", "Who is working?");
        }
    }

    @Test
    void twoTabsLoseNothingAndTheNextStudentSeesNoneOfIt() throws IOException {
        try (Visit visit = new Visit(folder)) {
            // Neither tab hears that it has come to the front, so each writes over what it has not seen.
            visit.beforeEachPage(
                    "for (const event of ['focus', 'visibilitychange']) addEventListener(event, heard => heard.stopImmediatePropagation(), true);");
            visit.open(site + "#/lesson/one/surprise");
            String first = visit.browser.getWindowHandle();
            visit.browser.switchTo().newWindow(WindowType.TAB);
            visit.open(site + "#/lesson/one/surprise");
            write(visit, "Pears");
            visit.browser.switchTo().window(first);
            write(visit, "Apples");

            assertThat(entriesIn(fullCopy(visit, "Student"))).containsExactlyInAnyOrder("Apples", "Pears");

            visit.browser.switchTo().newWindow(WindowType.TAB);
            visit.open(site + "#/journal");
            visit.sees("main h1", "Who is working?");
            visit.type("main .card + .card input", "Ben", Keys.ENTER);
            visit.sees("main", "Nothing here yet");
            visit.sees(".top-bar", "Ben");
        }
    }

    @Test
    void aBrowserThatKeepsNothingSaysSoAndStillGivesACopy() throws IOException {
        try (Visit visit = new Visit(folder)) {
            visit.beforeEachPage(
                    "Object.defineProperty(window, 'indexedDB', {get() { throw new DOMException('', 'SecurityError'); }});");
            visit.open(site + "#/lesson/one/surprise");
            visit.sees(".banner", "This browser will not keep your work.");

            visit.type("textarea", "Mine");
            visit.sees(".save-status", "Not saved yet");

            assertThat(entriesIn(fullCopy(visit, "Student"))).containsExactly("Mine");
        }
    }

    @Test
    void aFullCopyGoesFromTheAppToTheBrowserAndBack() throws IOException {
        try (Pupil app = new Pupil(folder.resolve("data"));
                Visit visit = new Visit(folder)) {
            new Diligent(course, app.notebook, true).begins("one", 3);
            Path copy = Files.write(
                    folder.resolve("copy"),
                    HandInWriter.bytes(HandIn.fullCopy(app.notebook.portfolio(), "Amy Lin", Instant.EPOCH)));
            Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(copy), 300));
            visit.open(site + "#/hand-in");
            visit.upload("Open a copy, or feedback…", cut);
            visit.sees("main", "It is cut short");
            visit.upload("Open a copy, or feedback…", copy);
            visit.click("dialog", "Give it its own profile");
            visit.click("dialog", "OK");
            visit.sees(".top-bar", "Amy Lin");
            visit.go("lesson/one");
            visit.sees(block("mass"), "First try: wrong · Latest: right");
            write(visit, "From the browser");

            Portfolio back = HandInReader.read(fullCopy(visit, "Amy Lin")).portfolio();
            Transfer transfer = new Transfer(app.store);
            Destination found = transfer.destinationOf(back).join().orElseThrow();
            assertThat(found.needsAsking()).isFalse();
            assertThat(transfer.bring(back, found.profile())
                            .join()
                            .orElseThrow()
                            .added())
                    .isEqualTo(1);
            app.reopen();
            assertThat(app.notebook.answerTo(PROMPT, "").text()).isEqualTo("From the browser");
        }
    }

    @Test
    void homeworkIsSetHandedInAndGivenBackToItsOwnStudentOnly() throws IOException {
        Homework homework =
                Homework.of(course, course.listings().subList(0, 1), Optional.empty(), "Try <i>your</i> best");
        Publication.of(course, homework).save(folder.resolve("homework"), Packaging.FOLDER);
        try (Visit amy = new Visit(folder)) {
            amy.open(folder.resolve("homework/index.html").toUri().toString());
            amy.sees("main", "Try <i>your</i> best");
            amy.click("main", "Start");
            amy.sees(block("mass"), "HOMEWORK");
            amy.browser.navigate().back();
            amy.sees("main", "Try <i>your</i> best");
            amy.click("main", "Start");
            write(amy, "The tie");
            amy.click(".top-bar", "Present");
            amy.sees("main", "its slides are put away");
            HandIn handIn = HandInReader.read(amy.handIn("Amy Lin"));
            amy.sees("main", "3 tasks unfinished");

            Owner owner =
                    Owner.of(handIn.student(), handIn.portfolio().courses().get(0), Set.of());
            amy.upload(
                    "Open a copy, or feedback…",
                    feedback(homework, new Owner("other", "Ben Oke", List.of("trace"), List.of())));
            amy.sees("main", "This feedback is for another student");
            amy.upload("Open a copy, or feedback…", feedback(homework, owner));
            amy.sees("main", "1.5 of 2");
            amy.reload();
            amy.go("lesson/one/surprise");
            amy.sees(block("surprise"), "Say </script> why");
        }
    }

    private void answerAsTheAppDoes(Notebook notebook) {
        StudyContext context = new StudyContext(course, () -> notebook, () -> false, null, false);
        Lesson one = course.lesson(course.listings().get(0));
        PagePresenter page = new PagePresenter(context, one);
        BiConsumer<QuizPresenter, String> check = (quiz, answer) -> {
            quiz.showing().answer().enter(answer);
            quiz.act();
        };
        QuizPresenter mass = page.open(one.tasks(Quiz.class).get(0));
        check.accept(mass, "Heavy");
        check.accept(mass, "Both");
        check.accept(page.open(one.tasks(Quiz.class).get(1)), "10");
        PredictionPresenter guess = page.open(one.tasks(Prediction.class).get(0));
        guess.answer().enter("190");
        guess.lockIn();
        page.open(one.tasks(JournalPrompt.class).get(0)).orElseThrow().write("The tie");
        Lesson two = course.lesson(course.listings().get(1));
        ChallengePresenter reach =
                new PagePresenter(context, two).open(two.tasks(Challenge.class).get(0));
        reach.sim().set(Assignment.of((Quantity) reach.sim().card().controls().get(0), 520));
        reach.check();
        ConceptCheckPresenter concepts =
                new ConceptCheckPresenter(course.conceptCheck().orElseThrow(), notebook);
        concepts.start(ConceptCheck.Round.BEFORE);
        IntStream.range(0, 4).forEach(n -> concepts.items().get(n).answer().enter(n < 3 ? "A" : "B"));
        assertThat(concepts.finish()).isEmpty();
    }

    private String rowFor(Path handIn) {
        return new String(
                Gradebook.csv(
                        ClassReport.of(Marks.of(course, handIn.getParent()), course.listings(), ClassList.NONE),
                        ',',
                        ZoneOffset.UTC),
                StandardCharsets.UTF_8);
    }

    private Path feedback(Homework homework, Owner owner) throws IOException {
        TeacherFeedback.Remark remark = new TeacherFeedback.Remark(
                PROMPT,
                "Falling: journal",
                "What surprised you?",
                "The tie",
                false,
                Optional.of(1.5),
                2,
                "",
                "Say </script> why");
        TeacherFeedback feedback = new TeacherFeedback(
                homework.id(),
                homework.title(),
                course.id(),
                course.title(),
                owner,
                Instant.EPOCH,
                "75%",
                "",
                List.of(remark));
        return Files.write(folder.resolve(owner.name() + ".html"), FeedbackFile.bytes(feedback, ZoneOffset.UTC));
    }

    private static void write(Visit visit, String text) {
        visit.type("textarea", text);
        visit.sees(".save-status", "Saved");
    }

    private static Path fullCopy(Visit visit, String name) {
        visit.go("hand-in");
        visit.click("main", "Download a full copy");
        return visit.downloaded(name + " full copy.hangtime");
    }

    private static List<String> entriesIn(Path copy) {
        return HandInReader.read(copy).portfolio().courses().get(0).entries().stream()
                .map(Entry::text)
                .toList();
    }
}
