package hangtime.ui.shell;

import static java.util.Objects.requireNonNull;

import hangtime.course.Course;
import hangtime.io.Threads;
import hangtime.journal.Bookmark;
import hangtime.journal.KeptRun;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.study.SimCardPresenter;
import hangtime.ui.journal.NotesPanel;
import hangtime.ui.lesson.LessonPage;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.workspace.State;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** One student's view of the course: the top bar, the outline, one screen, and the notes. */
final class Shell implements ScreenContext.Navigator {
    private final App app;

    private final BorderPane root = new BorderPane();
    private final TopBar topBar = new TopBar();
    private final Commands commands = new Commands();
    private final SidePanels drawers;
    private final Screens screens;

    private final Lifetime lifetime = new Lifetime();
    private final Lifetime screenLifetime = new Lifetime();
    private final Lifetime notesLifetime = new Lifetime();
    private final Lifetime outlineLifetime = new Lifetime();
    private final Map<String, Double> places = new HashMap<>();
    private ScreenContext context;
    private Outline outline;
    private Course.Listing lesson;
    private @Nullable LessonPage page;

    private boolean outlineWanted = true;

    Shell(App app, State.Working working) {
        Opening opening = working.opening();
        Optional<Course.Listing> named = working.named();
        this.app = app;
        screens = new Screens(this, app, commands);
        context = app.context(this);
        lesson = opening.lessonIn(context.course(), named);
        opening.bookmark().ifPresent(mark -> places.put(mark.lesson(), mark.offset()));
        drawers = new SidePanels(context.look());
        outline = new Outline(context);
        fitOutline();
        showLesson(lesson, named.isPresent() ? 0 : places.getOrDefault(lesson.id(), 0.0));
        root.setCenter(drawers);
        root.setTop(topBar);
    }

    Parent root() {
        return root;
    }

    void close() {
        leaveScreen();
        notesLifetime.end();
        outlineLifetime.end();
        lifetime.end();
    }

    ScreenContext context() {
        return context;
    }

    Course.Listing lesson() {
        return lesson;
    }

    Screens screens() {
        return screens;
    }

    /** Shows any screen in place of the lesson, until Esc. What it subscribes to ends with the lifetime that it is given. */
    <S> S openScreen(String title, BiFunction<ScreenContext, Lifetime, S> make, Function<S, Node> rootOf) {
        leaveScreen();
        S screen = make.apply(context, screenLifetime);
        closeNotes();
        show(rootOf.apply(screen), title, title);
        outline.select(null);
        return screen;
    }

    /** Opens the lesson that a file holds, if it holds one. */
    void openFile(String file) {
        inFile(file)
                .filter(target -> page == null || !target.equals(lesson))
                .ifPresent(target -> openLesson(target, ""));
    }

    /** Takes up a new version of the course. Screens that do not show its text, such as the playground, stay as they are. */
    void reload() {
        context = app.context(this);
        Optional<Course.Listing> same = context.course().find(lesson.id()).or(() -> inFile(lesson.file()));
        Course.Listing target = same.orElse(context.course().listings().get(0));
        outline = new Outline(context);
        drawers.setLeft(drawers.isLeftOpen() ? outline : null);
        fillOutline();
        countWork(context.notebook());
        LessonPage before = page;
        if (before != null && same.isPresent()) {
            showLesson(target, () -> before.edited(context, context.course().lesson(target), screenLifetime));
        } else if (before != null) {
            showLesson(target, 0);
        } else {
            lesson = target;
            screens.reload();
        }
    }

    boolean showsLesson() {
        return page != null;
    }

    void focusPage() {
        if (page != null) {
            page.root().requestFocus();
        }
    }

    @Override
    public void openLesson(Course.Listing listed, String anchor) {
        // A screen that was open through a reload still has the old outline.
        Course.Listing target = context.course().find(listed.id()).orElse(lesson);
        boolean resume = anchor.isEmpty() && (page == null || !target.equals(lesson));
        openLesson(
                target,
                resume
                        ? places.getOrDefault(target.id(), 0.0)
                        : LessonPage.placeOf(context.course().lesson(target), anchor));
    }

    @Override
    public void openRun(KeptRun run) {
        screens.playground().open(run);
    }

    @Override
    public void openGlossary(String anchor) {
        screens.glossary(anchor);
    }

    @Override
    public void present(SimCardPresenter<?> card) {
        app.present(card);
    }

    void step(int direction) {
        context.course().neighbour(lesson.id(), direction).ifPresent(next -> openLesson(next, ""));
    }

    void toggleOutline() {
        outlineWanted = !drawers.isLeftOpen();
        drawers.setLeft(outlineWanted ? outline : null);
        if (outlineWanted) {
            outline.focus(lesson);
        } else {
            focusPage();
        }
    }

    void toggleNotes() {
        if (drawers.isRightOpen()) {
            closeNotes();
            return;
        }
        // The journal screen may be editing the same notes.
        backToLesson();
        showNotes().focus();
        drawers.slideRightIn();
        fitOutline();
    }

    void showFound(Course.Listing target, double place) {
        openLesson(target, place);
        requireNonNull(page).show(place);
    }

    void present() {
        app.present(lesson, page == null || page.place() < 1 ? 0 : (int) Math.round(page.place()) - 1, this::focusPage);
    }

    void startAgain() {
        ButtonType again = new ButtonType("Start again", ButtonBar.ButtonData.OK_DONE);
        String kept =
                "Its questions, predictions and challenges are cleared from the page. Your earlier attempts stay in the"
                        + " history, and your journal answers become notes.";
        if (Dialogs.ask(app.stage(), "Start “" + lesson.title() + "” again?", kept, again, ButtonType.CANCEL)
                .equals(again)) {
            context.notebook().startAgain(lesson.id());
            showLesson(lesson, 0);
            keepBookmark();
        }
    }

    /** The lesson comes first, and everything around it follows in the second frame. */
    void finishOpening(State.Working working) {
        Scene scene = app.stage().getScene();
        topBar.fill(this, app, commands, lifetime);
        fillOutline();
        outline.select(lesson);
        commands.add("This sheet", "F1", screens::shortcuts);
        lifetime.add(commands.listenTo(scene));
        root.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                closeNotes();
                backToLesson();
            }
        });
        lifetime.add(context.look().subscribe((before, now) -> now.saveIn(context.notebook())));
        lifetime.watch(context.look(), now -> fitOutline());
        lifetime.watch(scene.widthProperty(), width -> fitOutline());
        Threads.reportFailure(working.work().get().thenRunAsync(() -> follow(working), Platform::runLater));
    }

    private void fillOutline() {
        outlineLifetime.end();
        outline.fill(screens.places(), outlineLifetime);
    }

    private Optional<Course.Listing> inFile(String file) {
        return context.course().listings().stream()
                .filter(listing -> listing.file().equals(file))
                .findFirst();
    }

    private void follow(State.Working working) {
        // The window may have moved on while the notebook was being read.
        if (root.getScene() != null) {
            countWork(context.notebook());
            keepBookmark();
            working.nameToShow().ifPresent(student -> topBar.showName(student.name(), app.workspace()::askWho));
        }
    }

    private void countWork(Notebook notebook) {
        notebook.onChange(() -> outline.recount(lesson));
        outline.countAll();
    }

    private void openLesson(Course.Listing target, double place) {
        if (page != null && target.equals(lesson)) {
            page.goTo(place);
            focusPage();
        } else {
            showLesson(target, place);
        }
        keepBookmark();
        fitOutline();
    }

    void backToLesson() {
        if (page == null) {
            openLesson(lesson, "");
        }
    }

    private void showLesson(Course.Listing target, double place) {
        showLesson(target, () -> new LessonPage(context, context.course().lesson(target), place, screenLifetime));
    }

    private void showLesson(Course.Listing target, Supplier<LessonPage> newPage) {
        leaveScreen();
        lesson = target;
        LessonPage opened = newPage.get();
        page = opened;
        List<Course.Listing> all = context.course().listings();
        show(
                opened.root(),
                target.title(),
                "Lesson " + (all.indexOf(target) + 1) + " of " + all.size() + " · " + target.title());
        screenLifetime.add(opened.root().place().subscribe(this::keepBookmark));
        outline.select(target);
        if (drawers.isRightOpen()) {
            showNotes();
        }
        focusPage();
    }

    private void show(Node screen, String title, String where) {
        drawers.setPage(screen);
        app.stage().setTitle(title + " – Hangtime");
        topBar.setWhereabouts(where);
    }

    private void leaveScreen() {
        if (page != null) {
            places.put(lesson.id(), page.place());
            page = null;
        }

        screenLifetime.end();
        app.workspace().store().saveSoon();
    }

    private void keepBookmark() {
        if (page != null) {
            context.notebook().setBookmark(new Bookmark(lesson.id(), page.place()));
        }
    }

    private void fitOutline() {
        double width = app.stage().getScene().getWidth();
        boolean open = outlineWanted
                && drawers.leftFits(width > 0 ? width : app.stage().getWidth());
        if (open != drawers.isLeftOpen()) {
            drawers.setLeft(open ? outline : null);
        }
    }

    private NotesPanel showNotes() {
        notesLifetime.end();
        NotesPanel notes = new NotesPanel(context, lesson, notesLifetime, this::closeNotes, screens::journal);
        drawers.setRight(notes.root());
        return notes;
    }

    private void closeNotes() {
        notesLifetime.end();
        drawers.setRight(null);
        fitOutline();
        focusPage();
    }
}
