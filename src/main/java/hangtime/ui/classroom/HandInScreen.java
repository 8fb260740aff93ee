package hangtime.ui.classroom;

import hangtime.classroom.handin.Contents;
import hangtime.classroom.handin.GameChoice;
import hangtime.classroom.handin.GameSelection;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.classroom.homework.Standing;
import hangtime.journal.Chapter;
import hangtime.journal.Draft;
import hangtime.journal.Entry;
import hangtime.journal.Notebook;
import hangtime.journal.Portfolio;
import hangtime.journal.Work;
import hangtime.study.Signing;
import hangtime.text.BadInputException;
import hangtime.ui.prose.FoldView;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.SaveAs;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.ScreenReader;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Sections;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import hangtime.workspace.SavedWork;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows a student what their hand-in will hold, and lets them choose which journal entries and which game go in. */
public final class HandInScreen extends BorderPane {

    private final ScreenContext context;
    private final Scroller page = new Scroller();
    private final TextField name = new TextField();
    private final Map<String, CheckBox> ticks = new LinkedHashMap<>();
    private final Label outcome = Widgets.message();
    private final Label problem = Widgets.message("problem");
    private final Label total = Widgets.label("", "aside");
    private final SavedWork savedWork;
    private final Signing signing;
    private final VBox answers = new VBox();
    private final VBox journal = new VBox();
    private final GameCard gameCard = new GameCard();
    private final Standing homework;
    private final VBox missing = Styles.classed(new VBox(), "callout", "tone-warning", "missing");
    private Portfolio work;
    private GameSelection game;

    public HandInScreen(ScreenContext context, SavedWork savedWork) {
        this.context = context;
        this.savedWork = savedWork;
        Notebook notebook = context.notebook();
        work = notebook.portfolio().following(context.course());
        homework = new Standing(context.course(), notebook);
        name.setId("hand-in-name");
        ScreenReader.name(name, "Your full name");
        name.setPromptText("Your first name and family name");
        signing = savedWork.signing(notebook);
        name.setText(signing.suggestion());
        name.textProperty().subscribe((before, typed) -> {
            problem.setText("");
            outcome.setText("");
            signing.typed(typed);
        });
        Button save = Widgets.button("Save the hand-in…", Feather.SEND, this::save, "main");
        save.setId("save-hand-in");
        name.setOnAction(event -> save());
        page.setAccessibleText("Hand in");

        Label purpose = Widgets.label(homework.purpose());
        Node form = Sections.card("Your name", name, gameCard, missing, problem, total, Widgets.row(save), outcome);
        page.blocks().add(Sections.titled("Hand in", purpose, form));
        page.blocks().add(Sections.slot(answers));
        Stream.of(journal, new MovingCard(savedWork, work.profile()))
                .forEach(card -> page.blocks().add(Sections.slot(card)));
        setCenter(page);
        list();
        update(changed -> {});
    }

    /** The name is the one thing that has to be typed. */
    @Override
    public void requestFocus() {
        applyCss();
        name.requestFocus();
    }

    /** What would be saved now. It throws a {@link BadInputException} if there is no name. */
    public HandIn handIn() {
        return handIn(name.getText()).withTasksOf(context.course());
    }

    /** Asks where to save it, unless the student has left the screen. The first takes a moment to write, so that is done in the background. */
    static void offer(
            Node screen, HandIn handIn, String fileName, Consumer<SaveAs.Outcome> done, Consumer<String> refused) {
        Background.run(
                () -> HandInWriter.bytes(handIn),
                bytes -> {
                    if (screen.getScene() != null) {
                        SaveAs.ask(screen.getScene().getWindow(), fileName, () -> bytes)
                                .ifPresent(done);
                    }
                },
                refused);
    }

    private HandIn handIn(String signed) {
        return HandIn.forTeacher(
                work,
                signed,
                entry -> ticks.containsKey(entry.id()) && ticks.get(entry.id()).isSelected(),
                game.chosen().map(GameChoice::id),
                Instant.now());
    }

    /** Adds whatever has reached the file by another way, and then says whether there was any. */
    private void update(Consumer<Boolean> then) {
        Background.after(
                savedWork.toHandIn(context.notebook()).thenApply(all -> all.following(context.course())),
                latest -> {
                    boolean changed = !shareable(latest).equals(shareable(work));
                    if (changed) {
                        work = latest;
                        list();
                    }
                    then.accept(changed);
                },
                outcome::setText);
    }

    private static Work shareable(Portfolio all) {
        return all.courses().get(0).sharing(entry -> true, anyGame -> true);
    }

    private void list() {
        game = new GameSelection(
                context.notebook(), GameChoice.in(work.courses().get(0)), homework.mayWantAGame());
        gameCard.show(game, this::recount);
        answers.getChildren().setAll(answers());
        journal.getChildren().setAll(journal());
        recount();
    }

    private Node answers() {
        Work own = work.courses().get(0);
        Map<String, String> lessons = Contents.byLesson(context.course(), own);
        String note = lessons.isEmpty()
                ? "You have not answered anything in the lessons yet."
                : "Every try goes in, with when you made it.";
        VBox card = Sections.card("Answers and code from the lessons", Widgets.label(note, "aside"));
        lessons.forEach(
                (title, what) -> card.getChildren().add(new VBox(Widgets.label(title, "strong"), Widgets.label(what))));
        for (Draft draft : own.presentCode()) {
            String title = Contents.titleOf(draft, context.course());
            card.getChildren().add(new FoldView(title, () -> Sections.code(draft.code())));
        }
        return card;
    }

    private Node journal() {
        List<Chapter> chapters = Chapter.of(context.course(), shareable(work).entries(), "");
        if (chapters.isEmpty()) {
            return Sections.card("Journal", Widgets.label("Your journal is empty.", "aside"));
        }
        VBox card = Sections.card(
                "Journal",
                Widgets.label("Only the entries that you tick go in.", "aside"),
                Widgets.row(ticking("Tick all", true), ticking("Tick none", false)));
        for (Chapter chapter : chapters) {
            card.getChildren().add(Widgets.label(chapter.title(), "kicker"));
            chapter.entries().forEach(entry -> card.getChildren().add(choice(entry)));
        }
        return card;
    }

    private Button ticking(String name, boolean ticked) {
        return Widgets.button(name, () -> ticks.values().forEach(tick -> tick.setSelected(ticked)), "small");
    }

    private Node choice(Entry entry) {
        CheckBox tick = new CheckBox(entry.heading());
        tick.setMnemonicParsing(false);
        tick.setWrapText(true);
        tick.setMinHeight(Region.USE_PREF_SIZE);
        CheckBox before = ticks.put(entry.id(), tick);
        tick.setSelected(before == null ? entry.isSharedByDefault() : before.isSelected());
        tick.selectedProperty().subscribe(this::recount);

        return Styles.classed(new VBox(tick, Widgets.label(entry.preview(), "shared-text")), "shared-entry");
    }

    private void recount() {
        // A file that was saved before this change is no longer the one to give.
        outcome.setText("");
        problem.setText("");
        HandIn going = handIn(work.profile().name());
        total.setText("It will hold " + Contents.summary(going) + ".");
        List<String> lacks = homework.missingFrom(going.portfolio().courses().get(0));
        missing.getChildren().setAll(Widgets.label("BEFORE YOU HAND IN", Feather.ALERT_TRIANGLE, "kicker"));
        lacks.forEach(sentence -> missing.getChildren().add(Widgets.label(sentence)));
        missing.getChildren()
                .add(Widgets.row(
                        Widgets.button("Back to Homework", context.navigator()::openHomework, "small"),
                        Widgets.label("You can still save it as it is.", "aside")));
        Styles.show(missing, !lacks.isEmpty());
    }

    private void saved(HandIn handIn, SaveAs.Outcome saving) {
        outcome.setText(saving.message() + (saving.saved() ? " Now give that file to your teacher." : ""));
        if (saving.saved()) {
            homework.handedIn(handIn.portfolio().courses().get(0));
        }
    }

    /** Says whose work this is, to someone who has typed another name. */
    private boolean isOwnWork(String owner) {
        ButtonType profiles = new ButtonType("Open Profiles", ButtonBar.ButtonData.OTHER);
        ButtonType mine = new ButtonType("It is my work", ButtonBar.ButtonData.OTHER);
        ButtonType answer = Dialogs.ask(
                getScene().getWindow(),
                "This is the work of %s".formatted(owner),
                "A hand-in holds the answers given in this profile, whoever gave them. In Profiles you can choose or add your own, or rename this one if it is yours.",
                profiles,
                mine,
                ButtonType.CANCEL);
        if (answer.equals(profiles)) {
            signing.openProfiles();
        }
        return answer.equals(mine);
    }

    private void save() {
        try {
            HandIn handIn = handIn();
            if (game.isUndecided()) {
                problem.setText("Choose the game to put in, or choose “No game”.");
                return;
            }
            String signed = handIn.student().name();
            if (!signing.someoneOtherThan(signed).map(this::isOwnWork).orElse(true)) {
                return;
            }
            signing.sign(signed);
            update(changed -> {
                if (changed) {
                    outcome.setText(
                            "More of your work has just been saved from elsewhere. Check the list, and save again.");
                } else {
                    String title =
                            homework.titleFor(handIn.portfolio().courses().get(0));
                    offer(this, handIn, handIn.fileName(title), saving -> saved(handIn, saving), problem::setText);
                }
            });
        } catch (BadInputException refused) {
            problem.setText(refused.reason());
            name.requestFocus();
        }
    }
}
