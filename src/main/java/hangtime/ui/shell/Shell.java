package hangtime.ui.shell;

import hangtime.course.Course;
import hangtime.draw.Theme;
import hangtime.journal.Bookmark;
import hangtime.journal.Opening;
import hangtime.journal.Store;
import hangtime.ui.journal.JournalScreen;
import hangtime.ui.journal.NotesPanel;
import hangtime.ui.lesson.LessonPage;
import hangtime.ui.widgets.Desk;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Look;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window: a top bar, the outline, one screen, and the notes. */
public final class Shell implements Desk.Navigator {
    private final Stage stage;
    private final Store store;
    private final ObjectProperty<Look> look;
    private final Desk desk;
    private final Drawers drawers;
    private final Outline outline;
    private final Label whereabouts;
    private final HBox leftTools = new HBox();
    private final HBox rightTools = new HBox();
    private final Lifetime screenLifetime = new Lifetime();
    private final Lifetime notesLifetime = new Lifetime();
    private final Map<Course.Listing, Double> places = new HashMap<>();
    private Course.Listing lesson;
    private @Nullable LessonPage page;
    private boolean outlineWanted = true;

    /** Fills a stage from {@link Windows}, ready to be shown at the named lesson, or else where the student left off. */
    public Shell(Stage stage, Workspace workspace, Optional<Course.Listing> named) {
        this.stage = stage;
        store = workspace.store();
        Course course = workspace.course();
        look = new SimpleObjectProperty<>(Look.of(workspace.opening().preferences()));
        lesson = firstLesson(course, named, workspace.opening());
        workspace
                .opening()
                .bookmark()
                .ifPresent(mark -> course.find(mark.lesson()).ifPresent(known -> places.put(known, mark.offset())));

        Scene scene = stage.getScene();
        BorderPane root = (BorderPane) scene.getRoot();
        look.subscribe(now -> Styles.apply(scene, now));
        VBox banners = new VBox();
        SaveGuard guard = new SaveGuard(store, stage, banners, this::desk);
        desk = new Desk(
                course,
                () -> workspace.notebook().get().join(),
                look,
                guard.state(),
                workspace.pulse(),
                this,
                workspace.browser());
        drawers = new Drawers(look);
        outline = new Outline(desk);
        whereabouts = Widgets.growing(Styles.classed(new Label(" "), "whereabouts"));
        whereabouts.setMaxWidth(Double.MAX_VALUE);
        fitOutline();
        showLesson(lesson, named.isPresent() ? 0 : places.getOrDefault(lesson, 0.0));
        root.setTop(new VBox(Styles.classed(new HBox(leftTools, whereabouts, rightTools), "top-bar"), banners));
        root.setCenter(drawers);
        focusPage();
        desk.pulse().afterFirstFrame(() -> finishOpening(workspace));
        Windows.afterFirstFrame(scene, desk.pulse()::open);
    }

    static Course.Listing firstLesson(Course course, Optional<Course.Listing> named, Opening opening) {
        return named.or(() -> opening.bookmark().flatMap(mark -> course.find(mark.lesson())))
                .orElse(course.listings().get(0));
    }

    /** The lesson comes first, and everything around it follows in the second frame. */
    private void finishOpening(Workspace workspace) {
        addTools();
        outline.fill(
                List.of(Widgets.button("Journal", Feather.BOOK, this::openJournal, "quiet", "open-journal")),
                new Lifetime());
        outline.select(lesson);
        look.subscribe((before, now) -> now.saveIn(desk.notebook()));
        look.subscribe(now -> fitOutline());
        stage.getScene().widthProperty().subscribe(width -> fitOutline());
        stage.iconifiedProperty().subscribe(desk.pulse()::setHidden);
        stage.setOnHidden(event -> leaveScreen());
        var unused = workspace
                .notebook()
                .get()
                .thenAcceptAsync(
                        notebook -> {
                            notebook.onChange(() -> outline.count(lesson));
                            outline.countAll();
                            keepBookmark();
                        },
                        Platform::runLater);
    }

    private void keepBookmark() {
        if (page != null) {
            desk.notebook().setBookmark(new Bookmark(lesson.id(), page.place()));
        }
    }

    private void focusPage() {
        if (page != null) {
            page.root().requestFocus();
        }
    }

    @Override
    public void openLesson(Course.Listing target, String anchor) {
        double place = LessonPage.placeOf(desk.course().lesson(target), anchor);
        if (page != null && target.equals(lesson)) {
            page.goTo(place);
            page.root().requestFocus();
        } else {
            showLesson(target, anchor.isEmpty() ? places.getOrDefault(target, 0.0) : place);
        }
        keepBookmark();
        fitOutline();
    }

    private Desk desk() {
        return desk;
    }

    private void showLesson(Course.Listing target, double place) {
        leaveScreen();
        lesson = target;
        LessonPage opened = new LessonPage(desk, desk.course().lesson(target), place, screenLifetime);
        page = opened;
        int number = desk.course().listings().indexOf(target) + 1;
        show(
                opened.root(),
                target.title(),
                "Lesson " + number + " of " + desk.course().listings().size() + " · " + target.title());
        opened.root().place().subscribe(this::keepBookmark);
        outline.select(target);
        if (drawers.isRightOpen()) {
            showNotes();
        }
        opened.root().requestFocus();
    }

    private void openJournal() {
        leaveScreen();
        closeNotes();
        JournalScreen journal = new JournalScreen(desk, screenLifetime);
        show(journal.root(), "Learning journal", "Learning journal");
        outline.select(null);
        journal.focus();
    }

    private void show(Node screen, String title, String where) {
        drawers.setPage(screen);
        stage.setTitle(title + " – Hangtime");
        whereabouts.setText(where);
    }

    private void leaveScreen() {
        if (page != null) {
            places.put(lesson, page.place());
            page = null;
        }
        screenLifetime.end();
        store.saveSoon();
    }

    private void step(int direction) {
        int index = desk.course().listings().indexOf(lesson) + direction;
        if (index >= 0 && index < desk.course().listings().size()) {
            openLesson(desk.course().listings().get(index), "");
        }
    }

    private void toggleOutline() {
        outlineWanted = !drawers.isLeftOpen();
        drawers.setLeft(outlineWanted ? outline : null);
    }

    private void fitOutline() {
        boolean open = outlineWanted && drawers.leftFits(stage.getScene().getWidth());
        if (open != drawers.isLeftOpen()) {
            drawers.setLeft(open ? outline : null);
        }
    }

    private void toggleNotes() {
        if (drawers.isRightOpen()) {
            closeNotes();
            return;
        }
        // The journal screen may be editing the same notes.
        if (page == null) {
            openLesson(lesson, "");
        }
        showNotes().focus();
        drawers.slideRightIn();
        fitOutline();
    }

    private NotesPanel showNotes() {
        notesLifetime.end();
        NotesPanel notes = new NotesPanel(desk, lesson, notesLifetime, this::closeNotes, this::openJournal);
        drawers.setRight(notes.root());
        return notes;
    }

    private void closeNotes() {
        notesLifetime.end();
        drawers.setRight(null);
        fitOutline();
        focusPage();
    }

    private void addTools() {
        Commands commands = new Commands(stage.getScene());
        leftTools
                .getChildren()
                .addAll(
                        commands.button("Outline", Feather.SIDEBAR, "Shortcut+B", this::toggleOutline),
                        commands.button("Previous lesson", Feather.CHEVRON_LEFT, "Alt+Left", () -> step(-1)),
                        commands.button("Next lesson", Feather.CHEVRON_RIGHT, "Alt+Right", () -> step(1)));
        Button theme = commands.button(
                "Light or dark",
                Feather.MOON,
                "Shortcut+D",
                () -> look.set(look.get().withTheme(look.get().theme().isDark() ? Theme.LIGHT : Theme.DARK)));
        look.subscribe(now -> theme.setGraphic(new FontIcon(now.theme().isDark() ? Feather.SUN : Feather.MOON)));
        Button notes = commands.button("Notes", Feather.EDIT_3, "Shortcut+N", this::toggleNotes);
        notes.setText("Notes");
        rightTools
                .getChildren()
                .addAll(
                        commands.button(
                                "Smaller text",
                                Feather.ZOOM_OUT,
                                "Shortcut+Minus",
                                () -> look.set(look.get().zoomed(-1))),
                        commands.button(
                                "Larger text",
                                Feather.ZOOM_IN,
                                "Shortcut+Equals",
                                () -> look.set(look.get().zoomed(1))),
                        theme,
                        notes);
        commands.add("Usual text size", "Shortcut+0", () -> look.set(look.get().withZoom(1)));
        commands.add("Journal", "Shortcut+J", this::openJournal);
    }
}
