package hangtime.ui.shell;

import hangtime.course.Course;
import hangtime.course.Misconception;
import hangtime.journal.KeptRun;
import hangtime.ui.classroom.ConceptCheckScreen;
import hangtime.ui.classroom.HandInScreen;
import hangtime.ui.classroom.RemedyScreen;
import hangtime.ui.classroom.ReportScreen;
import hangtime.ui.glossary.GlossaryScreen;
import hangtime.ui.journal.JournalScreen;
import hangtime.ui.paper.PrintDialog;
import hangtime.ui.playground.PlaygroundScreen;
import hangtime.ui.review.ReviewScreen;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** Opens the screens that can stand in for the lesson, and makes the buttons that lead to them. */
final class Screens {
    private final Shell shell;
    private final App app;
    private final Commands commands;
    private final ReportScreen.Choices reportChoices = new ReportScreen.Choices();

    Screens(Shell shell, App app, Commands commands) {
        this.shell = shell;
        this.app = app;
        this.commands = commands;
    }

    ScreenButtons places() {
        Course course = shell.context().course();
        Button playground = commands.place("Playground", Feather.SLIDERS, "Shortcut+G", this::playground);
        Button journal = commands.place("Journal", Feather.BOOK, "Shortcut+J", this::journal);
        Button review = commands.place("Review", Feather.REPEAT, "Shortcut+R", this::review);
        List<Button> buttons = new ArrayList<>(List.of(playground, journal, review));
        if (course.hasGlossary()) {
            buttons.add(commands.place("Glossary", Feather.BOOK_OPEN, "Shortcut+L", () -> glossary("")));
        }
        if (course.hasConceptCheck()) {
            buttons.add(commands.place("Concept check", Feather.CHECK_SQUARE, "Shortcut+T", this::conceptCheck));
        }
        buttons.add(commands.place("Hand in", Feather.SEND, "Shortcut+I", this::handIn));
        return new ScreenButtons(buttons, review);
    }

    private void playground() {
        shell.open(new ScreenRecipe<>(
                "Playground", PlaygroundScreen::new, PlaygroundScreen::root, PlaygroundScreen::focus));
    }

    void savedRun(KeptRun run) {
        shell.open(new ScreenRecipe<>(
                "Playground", PlaygroundScreen::new, PlaygroundScreen::root, playground -> playground.open(run)));
    }

    void search() {
        shell.open(new ScreenRecipe<>(
                "Search",
                (context, lifetime) -> new SearchScreen(context, shell::showFound),
                SearchScreen::root,
                SearchScreen::focus));
    }

    void glossary(String anchor) {
        // A reload may have taken it away since its key was bound.
        if (shell.context().course().hasGlossary()) {
            shell.open(new ScreenRecipe<>(
                    "Glossary",
                    (context, lifetime) -> new GlossaryScreen(context, anchor, lifetime),
                    screen -> screen,
                    GlossaryScreen::focus,
                    Course::hasGlossary));
        }
    }

    void shortcuts() {
        open("Keyboard shortcuts", (context, lifetime) -> ShortcutSheet.of(commands.keys()));
    }

    void savedWork() {
        open(
                "Saved work",
                (context, lifetime) -> new SavedWorkScreen(app.workspace().savedWork(), app::chooseDataFolder));
    }

    void report() {
        shell.open(new ScreenRecipe<Node>(
                "Class report",
                (context, lifetime) -> new ReportScreen(context, reportChoices, lifetime),
                screen -> screen,
                Node::requestFocus,
                course -> true));
    }

    void remedy(Misconception.Remedy remedy) {
        shell.open(new ScreenRecipe<>(
                "From %s".formatted(remedy.lesson().title()),
                (context, lifetime) -> new RemedyScreen(context, remedy, lifetime),
                RemedyScreen::root,
                RemedyScreen::focus));
    }

    void print() {
        PrintDialog.show(shell.context(), shell.lesson(), app.stage());
    }

    void journal() {
        shell.open(
                new ScreenRecipe<>("Learning journal", JournalScreen::new, JournalScreen::root, JournalScreen::focus));
    }

    private void review() {
        shell.open(new ScreenRecipe<>(
                "Review",
                (context, lifetime) -> new ReviewScreen(context, lifetime, shell::backToLesson),
                ReviewScreen::root,
                ReviewScreen::show));
    }

    private void conceptCheck() {
        if (shell.context().course().hasConceptCheck()) {
            open("Concept check", (context, lifetime) -> new ConceptCheckScreen(context, lifetime).root());
        }
    }

    private void handIn() {
        open(
                "Hand in",
                (context, lifetime) -> new HandInScreen(context, app.workspace().savedWork()));
    }

    private void open(String title, BiFunction<ScreenContext, Lifetime, Node> make) {
        shell.open(new ScreenRecipe<>(title, make, node -> node, Node::requestFocus));
    }
}
