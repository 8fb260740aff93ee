package hangtime.ui.shell;

import hangtime.course.Course;
import hangtime.ui.classroom.ConceptCheckScreen;
import hangtime.ui.classroom.HandInScreen;
import hangtime.ui.classroom.ReportScreen;
import hangtime.ui.glossary.GlossaryScreen;
import hangtime.ui.journal.JournalScreen;
import hangtime.ui.paper.PrintDialog;
import hangtime.ui.playground.PlaygroundScreen;
import hangtime.ui.review.ReviewScreen;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Opens the screens that can stand in for the lesson, and makes the buttons that lead to them. */
final class Screens {
    private final Shell shell;
    private final App app;
    private final Commands commands;
    private final ReportScreen.Choices reportChoices = new ReportScreen.Choices();
    private @Nullable GlossaryScreen glossary;
    private boolean reporting;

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

    PlaygroundScreen playground() {
        PlaygroundScreen playground = shell.openScreen("Playground", PlaygroundScreen::new, PlaygroundScreen::root);
        playground.focus();
        return playground;
    }

    void search() {
        shell.openScreen(
                        "Search",
                        (context, lifetime) -> new SearchScreen(context, shell::showFound),
                        SearchScreen::root)
                .focus();
    }

    void glossary(String anchor) {
        // A reload may have taken it away since its key was bound.
        if (shell.context().course().hasGlossary()) {
            shell.openScreen(
                            "Glossary",
                            (context, lifetime) -> {
                                GlossaryScreen opened = new GlossaryScreen(context, anchor, lifetime);
                                glossary = opened;
                                lifetime.add(() -> glossary = null);
                                return opened;
                            },
                            screen -> screen)
                    .focus();
        }
    }

    /** The glossary shows the course's own text, and the report its marks, so both follow an edit. */
    void reload() {
        if (reporting) {
            report();
        }
        if (glossary != null) {
            double scrolled = glossary.lookup(".page") instanceof Scroller list
                    ? list.place().get()
                    : 0;
            glossary("");
            if (glossary != null && glossary.lookup(".page") instanceof Scroller list) {
                list.goTo(scrolled);
            }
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
        open("Class report", (context, lifetime) -> {
            reporting = true;
            lifetime.add(() -> reporting = false);
            return new ReportScreen(context, reportChoices, lifetime);
        });
    }

    void print() {
        PrintDialog.show(shell.context(), shell.lesson(), app.stage());
    }

    void journal() {
        shell.openScreen("Learning journal", JournalScreen::new, JournalScreen::root)
                .focus();
    }

    private void review() {
        shell.openScreen(
                        "Review",
                        (context, lifetime) -> new ReviewScreen(context, lifetime, shell::backToLesson),
                        ReviewScreen::root)
                .show();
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

    private void open(String title, BiFunction<ScreenContext, Lifetime, Node> screen) {
        shell.openScreen(title, screen, node -> node).requestFocus();
    }
}
