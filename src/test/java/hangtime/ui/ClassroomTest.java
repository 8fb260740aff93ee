package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.classroom.Pupil;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.SetHomework;
import hangtime.game.Game;
import hangtime.game.SampleGames;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Entry;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.store.Notebooks;
import hangtime.store.Profiles;
import hangtime.ui.classroom.HandInScreen;
import hangtime.ui.classroom.MovingCard;
import hangtime.ui.classroom.ReportScreen;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.Scroller;
import hangtime.workspace.State;
import hangtime.workspace.Teacher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClassroomTest extends WindowTest {
    @BeforeEach
    void openTheTinyCourse() throws IOException {
        open(Pupil.writeCourse(folder.resolve("course")).files());
        settle();
    }

    @Test
    void aHandInNeedsANameAndHoldsOnlyTheTickedEntries() {
        interact(() -> {
            notebook.write(notebook.answerTo(new Place("one", "surprise"), "What surprised you?"), "They tied.");
            notebook.write(notebook.newNote("one"), "Only for me.");
        });
        HandInScreen screen = handInScreen();
        click("#save-hand-in");
        assertThat(textOf(find(screen, ".problem"))).containsIgnoringCase("name");

        write("Ada Byron");
        assertThat(screen.handIn().student().name()).isEqualTo("Ada Byron");
        assertThat(shared(screen)).containsExactly("They tied.");
        click("Tick all");
        assertThat(shared(screen)).containsExactlyInAnyOrder("They tied.", "Only for me.");
        click("Tick none");
        assertThat(shared(screen)).isEmpty();
    }

    @Test
    void anotherStudentsNameLeadsToProfiles() {
        interact(() -> workspace.savedWork().signing(notebook).sign("Ada Lovelace"));
        HandInScreen screen = handInScreen();
        interact(() -> ((TextField) find(screen, "#hand-in-name")).setText("Ben Okri"));
        clickOn("#save-hand-in");
        await(() -> front() != stage);
        click("Open Profiles");
        awaitText("Carry on as Ada Lovelace");
    }

    @Test
    void aGameGoesInOnlyOnceChosenAndTheChoiceIsRemembered() {
        interact(() -> notebook.games().save(SampleGames.ZOES));
        HandInScreen screen = handInScreen();
        write("Zoe");
        assertThat(screen.handIn().portfolio().courses().get(0).presentGames()).isEmpty();
        click("#save-hand-in");
        assertThat(textOf(screen)).contains("Choose the game to put in");
        interact(() -> ((ComboBox<?>) find("#hand-in-game")).getSelectionModel().selectLast());
        layOut();
        assertThat(textOf(screen)).contains("1 game");
        restart();
        assertThat(handInScreen().handIn().portfolio().courses().get(0).presentGames())
                .hasSize(1);
    }

    @Test
    void aCopyFromAnotherComputerJoinsTheWorkHere() throws IOException {
        interact(() -> notebook.write(notebook.newNote("one"), "Written at school."));
        Path file = folder.resolve("copy.hangtime");
        try (Pupil atHome = new Pupil(folder.resolve("home"))) {
            Files.write(
                    file, HandInWriter.bytes(atHome.notes("Written at home.").fullCopy()));
        }
        MovingCard card = (MovingCard) find(handInScreen(), ".moving");
        interact(() -> card.bringIn(file));
        await(() -> front() != stage);
        click("Add it to my work");
        await(() -> stage.getScene().lookup(".moving") == null);

        restart();
        assertThat(notebook.entries())
                .extracting(Entry::text)
                .containsExactlyInAnyOrder("Written at school.", "Written at home.");
    }

    @Test
    void aCopyFromACloneOfThisProfileIsAskedAboutAndCanStayApart() throws IOException {
        interact(() -> notebook.write(notebook.newNote("one"), "Only for me."));
        Profile own = notebook.owner().orElseThrow();
        Path file = folder.resolve("copy.hangtime");
        try (Pupil ben = new Pupil(folder.resolve("clone"))) {
            Portfolio cloned = new Portfolio(
                    own, ben.notes("Only for Ben.").notebook.portfolio().courses(), Map.of());
            Files.write(file, HandInWriter.bytes(HandIn.fullCopy(cloned, "Ben", Instant.EPOCH)));
        }
        MovingCard card = (MovingCard) find(handInScreen(), ".moving");
        interact(() -> card.bringIn(file));
        await(() -> front() != stage);
        click("Give it its own profile");
        await(() -> workspace.state() instanceof State.Working
                && !workspace.state().held().orElseThrow().belongsTo(own));

        assertThat(workspace.state().held().orElseThrow().entries())
                .extracting(Entry::text)
                .containsExactly("Only for Ben.");
        Notebook mine = Notebooks.open(store, course.id(), Clock.systemUTC(), own)
                .join()
                .orElseThrow();
        assertThat(mine.entries()).extracting(Entry::text).containsExactly("Only for me.");
    }

    @Test
    void unclaimedWorkIsClaimedByImportingItsCopy() throws IOException {
        Profile unclaimed = new Profiles(store)
                .create(Profile.UNCLAIMED)
                .join()
                .orElseThrow()
                .get(1);
        Notebook meanwhile = Notebooks.open(store, course.id(), Clock.systemUTC(), unclaimed)
                .join()
                .orElseThrow();
        meanwhile.write(meanwhile.newNote("one"), "Written meanwhile.");
        Path file = Files.write(
                folder.resolve("copy.hangtime"),
                HandInWriter.bytes(HandIn.fullCopy(meanwhile.portfolio(), unclaimed.name(), Instant.EPOCH)));
        MovingCard card = (MovingCard) find(handInScreen(), ".moving");
        interact(() -> card.bringIn(file));
        await(() -> front() != stage);
        click("Add it to my work");
        await(() -> stage.getScene().lookup(".moving") == null);

        Profile own = notebook.owner().orElseThrow();
        await(() -> workspace.state() instanceof State.Working);
        Notebook claimed = workspace.state().held().orElseThrow();
        assertThat(claimed.belongsTo(own)).isTrue();
        assertThat(claimed.entries()).extracting(Entry::text).containsExactly("Written meanwhile.");
    }

    @Test
    void aDroppedHandInIsShownAloneAndLaterAmongItsHomeworksMarking() throws IOException {
        Path handIns = Files.createDirectory(folder.resolve("hand-ins"));
        for (String name : List.of("Ada", "Bo")) {
            try (Pupil pupil = new Pupil(folder.resolve(name))) {
                Files.write(
                        handIns.resolve(name),
                        pupil.writes(name + " wrote this.").handIn(name));
            }
        }
        Runnable drop = () -> workspace.courses().dropped(List.of(handIns.resolve("Bo")));
        interact(drop);
        await(() -> front() != stage);
        interact(() -> assertThat(front().getScene().getRoot().lookupAll(".button .text"))
                .extracting(words -> ((Text) words).getText())
                .contains("See it as a teacher", "Give it its own profile"));
        click("See it as a teacher");
        awaitText("1 student");
        click("#report-mark");
        assertThat(textOf(stage.getScene().getRoot()))
                .contains("put the file with")
                .doesNotContain("Mark these lessons");

        interact(() -> {
            Teacher.noteIn(notebook);
            SetHomework set = new SetHomework(notebook);
            Homework homework = Homework.of(course, course.listings(), Optional.empty(), "");
            set.keep(set.add(homework, Optional.empty()).withHandIns(handIns));
        });
        interact(drop);
        awaitText("Bo wrote this.");
        assertThat(textOf(stage.getScene().getRoot())).contains("2 students").doesNotContain("Ada wrote this.");
    }

    @Test
    void aHandInFromElsewhereOffersItsHomeworkAndThenOpensAtItsStudent() throws IOException {
        Path handIns = Files.createDirectory(folder.resolve("hand-ins"));
        Path late = folder.resolve("work.hangtime");
        try (Pupil ada = new Pupil(folder.resolve("Ada"));
                Pupil bo = new Pupil(folder.resolve("Bo"))) {
            Files.write(
                    handIns.resolve("work.hangtime"),
                    ada.writes("Ada wrote this.").handIn("Ada"));
            Files.write(late, bo.writes("Bo wrote this.").handIn("Bo"));
        }
        interact(() -> {
            Teacher.noteIn(notebook);
            new SetHomework(notebook)
                    .add(Homework.of(course, course.listings(), Optional.empty(), ""), Optional.empty());
            FileDialogs.useIn(stage, title -> Optional.of(handIns));
            workspace.courses().dropped(List.of(late));
        });
        awaitText("Which is this hand-in from Bo for?");
        click("Choose a folder and mark…");
        awaitText("Bo wrote this.");
        assertThat(textOf(stage.getScene().getRoot())).contains("2 students").doesNotContain("Ada wrote this.");
    }

    @Test
    void aFileThatIsNoCopyIsRefusedInWords() throws IOException {
        Path file = Files.writeString(folder.resolve("essay.txt"), "Dear teacher");
        MovingCard card = (MovingCard) find(handInScreen(), ".moving");
        interact(() -> card.bringIn(file));
        awaitText("not a Hangtime hand-in");
        assertThat(textOf(card)).contains("essay.txt");
    }

    @Test
    void theConceptCheckGivesNothingAwayUntilTheSecondTime() {
        push(KeyCode.CONTROL, KeyCode.T);
        click("#before");
        click("Finish");
        assertThat(textOf(page())).contains("Question 1 still needs an answer");
        sit("ABBB");
        assertThat(textOf(page())).contains("Done.").doesNotContain("right");
        click("#after");
        sit("AAAB");
        assertThat(textOf(page())).contains("you had 3 of 4 right", "Before it, you had 1.");
    }

    @Test
    void theReportShowsTheClassAndLeadsToTheSimulatorThatAnswersIt() throws IOException {
        Path handIns = Files.createDirectory(folder.resolve("hand-ins"));
        for (String name : List.of("Ada", "<b>Bo")) {
            try (Pupil pupil = new Pupil(folder.resolve("data" + name.length()))) {
                pupil.answers("one", "mass", 0, name.equals("Ada") ? "Both" : "Heavy");
                Files.write(handIns.resolve(name.length() + ".hangtime"), pupil.handIn(name));
            }
        }
        Files.writeString(handIns.resolve("stray.txt"), "Lunch");
        Path list = Files.writeString(folder.resolve("class.txt"), "Ada\n<b>Bo\nCy\n");

        ReportScreen screen = reportScreen();
        interact(() -> screen.open(handIns));
        awaitText("2 students");
        interact(() -> screen.useClassList(list));
        awaitText("Not handed in");
        assertThat(textOf(find(".students"))).contains("Ada", "<b>Bo", "Cy");
        assertThat(textOf(screen)).contains("The class list has 3 students, starting with “Ada”.", "1 missing");
        click("Review the list");
        click(find(".class-list"), "Cy");
        assertThat(textOf(screen)).contains("Left out: “Cy”.").doesNotContain("missing");
        click("Students");
        assertThat(textOf(find(".students"))).doesNotContain("Cy");
        // Only Bo's file claims a mark that the course does not give.
        assertThat(textOf(find(".students")))
                .containsOnlyOnce("1 answer got another mark here")
                .containsOnlyOnce("1 doubt");
        assertThat(((TableView<?>) find(".students")).getColumns())
                .last()
                .extracting(TableColumn::getText)
                .isEqualTo("Doubts");
        TableColumn<?, ?> total =
                ((TableView<?>) find(".students")).getColumns().get(1);
        double width = total.getWidth();
        push(KeyCode.CONTROL, KeyCode.EQUALS);
        assertThat(total.getWidth()).as("one step larger").isCloseTo(1.1 * width, within(1.0));

        click("Hardest questions");
        assertThat(textOf(screen)).contains("1 of 2 right first time", "Which lands first?");
        click("Skipped files");
        assertThat(textOf(screen)).contains("stray.txt");
        click("Misconceptions");
        assertThat(textOf(screen)).contains("Heavier things fall faster", "<b>Bo");
        click(screen, ".link");
        settle();
        assertThat(textOf(page())).doesNotContain("Bo");
        click("Run it");
        play(0.2);
        assertThat(((SimView<?>) find(".sim-card")).presenter().seconds()).isPositive();
        assertThat(notebook.hasNewWork()).isFalse();

        click("#back");
        awaitText("Heavier things fall faster");
    }

    @Test
    void theReportNamesTheErrorInACourseAndShowsNoMarks() throws IOException {
        Path course = folder.resolve("course");
        Files.writeString(course.resolve("two.md"), "# Two\n\n```quiz\n{id: q, ask: No answer}\n```\n");
        close();
        open(DesktopFiles.at(course));
        settle();
        Path handIns = Files.createDirectory(folder.resolve("hand-ins"));
        try (Pupil pupil = new Pupil(folder.resolve("ada"))) {
            Files.write(
                    handIns.resolve("ada"),
                    pupil.answers("one", "mass", 0, "Both").handIn("Ada"));
        }

        ReportScreen screen = reportScreen();
        interact(() -> screen.open(handIns));
        awaitText("Nothing was marked");

        assertThat(textOf(screen)).contains("two.md:4: error").doesNotContain("Ada");
    }

    @Test
    void aPictureFarDownTheReportIsDrawnOnceItIsScrolledTo() throws IOException {
        Game game = SampleGames.ZOES.withStages(
                Collections.nCopies(8, SampleGames.ZOES.stages().get(0)));
        interact(() -> notebook.games().save(game));
        HandIn handIn =
                HandIn.forTeacher(notebook.portfolio(), "Zoe", any -> false, Optional.of(game.id()), Instant.EPOCH);
        Path file = Files.write(folder.resolve("zoe.hangtime"), HandInWriter.bytes(handIn));
        ReportScreen screen = reportScreen();
        interact(() -> screen.open(file));
        awaitText("1 student");
        awaitText("1 with a game");
        click("Games, journals and code");
        layOut();
        List<Node> layers = screen.lookupAll("Canvas").stream()
                .sorted(Comparator.comparingDouble(
                        layer -> layer.localToScene(0, 0).getY()))
                .toList();
        Canvas last = (Canvas) layers.get(layers.size() - 1);
        interact(() -> Scroller.pageOf(last).orElseThrow().setVvalue(1));
        layOut();
        assertThat(last.getWidth()).isPositive();
    }

    @Test
    void partialCreditCountsInBothSittings() throws IOException {
        Path course = folder.resolve("course");
        Files.writeString(
                course.resolve("check.md"),
                "```quiz\n{id: c1, ask: 'Which?', choices: [{text: A, credit: 100%}, {text: B, credit: 50%}]}\n```\n");
        close();
        open(DesktopFiles.at(course));
        settle();
        push(KeyCode.CONTROL, KeyCode.T);
        click("#before");
        sit("B");
        click("#after");
        sit("B");
        assertThat(textOf(page())).contains("you had 0.5 of 1 right", "Before it, you had 0.5.");
    }

    private HandInScreen handInScreen() {
        push(KeyCode.CONTROL, KeyCode.I);
        layOut();
        return lookup(HandInScreen.class::isInstance).query();
    }

    private ReportScreen reportScreen() {
        click("#more");
        clickOn("Teaching: set, mark, print and write");
        click("Class report");
        layOut();
        return lookup(ReportScreen.class::isInstance).query();
    }

    private static List<String> shared(HandInScreen screen) {
        return screen.handIn().portfolio().courses().get(0).entries().stream()
                .map(Entry::text)
                .toList();
    }

    private void sit(String choices) {
        for (int i = 0; i < choices.length(); i++) {
            click(find("#c" + (i + 1)), choices.substring(i, i + 1));
        }
        click("Finish");
    }
}
