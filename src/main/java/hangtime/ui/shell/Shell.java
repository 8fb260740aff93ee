package hangtime.ui.shell;

import static java.util.Objects.requireNonNull;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.Misconception;
import hangtime.io.Threads;
import hangtime.journal.Bookmark;
import hangtime.journal.KeptRun;
import hangtime.journal.Opening;
import hangtime.study.History;
import hangtime.study.PageMemory;
import hangtime.study.PagePresenter;
import hangtime.study.ReadingPlace;
import hangtime.study.SimCardPresenter;
import hangtime.ui.classroom.RemedyScreen;
import hangtime.ui.journal.NotesPanel;
import hangtime.ui.lesson.LessonPage;
import hangtime.ui.playground.PlaygroundScreen;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.workspace.State;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** One student's view of the course: the top bar, the outline, one screen, and the notes. */
final class Shell implements ScreenContext.Navigator {
    /** In a window narrower than this, in px, the outline starts folded, for tasks need the width. */
    private static final double ROOM_FOR_OUTLINE = 1100;

    private final App app;

    private final BorderPane root = new BorderPane();
    private final TopBar topBar = new TopBar();
    private final Commands commands = new Commands();
    private final SidePanels drawers;
    private final Screens screens;

    private final Lifetime lifetime = new Lifetime();
    private final Lifetime screenLifetime = new Lifetime();
    private final Lifetime coverLifetime = new Lifetime();
    private final Lifetime notesLifetime = new Lifetime();
    private final Map<String, Double> places = new HashMap<>();
    private final Map<String, PageMemory> memories = new HashMap<>();
    private final History<Stop> history = new History<>();
    private ScreenContext context;
    private Whereabouts whereabouts;
    private Course.Listing lesson;
    private @Nullable LessonPage page;

    /** What Present does on a screen that has a simulator of its own. */
    private @Nullable Runnable presentScreen;

    /** Says where the window is now, whether in the lesson or on another screen. */
    private Supplier<Stop> here = () -> new Stop.InLesson(lesson(), 0);

    /** Whether the student last opened the outline or closed it, if they have done either. */
    private Optional<Boolean> outlineWanted = Optional.empty();

    Shell(App app, State.Working working) {
        Opening opening = working.opening();
        Optional<Course.Listing> named = working.named();
        this.app = app;
        screens = new Screens(this, app, commands);
        context = app.context(this);
        lesson = opening.lessonIn(context.course(), named);
        opening.bookmark().ifPresent(mark -> places.put(mark.lesson(), mark.offset()));
        drawers = new SidePanels(context.look());
        whereabouts = new Whereabouts(context, topBar, lesson);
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
        whereabouts.close();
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

    /** Shows a screen in place of the lesson, until Esc or Back. */
    void open(ScreenRecipe<?> recipe) {
        Stop left = here.get();
        if (page != null || !left.title().equals(recipe.title())) {
            history.leave(left);
        }
        showScreen(recipe);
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
        whereabouts.close();
        whereabouts = new Whereabouts(context, topBar, target);
        // Its places were counted in the old text.
        history.clear();
        drawers.setLeft(drawers.isLeftOpen() ? whereabouts.outline() : null);
        whereabouts.fillOutline(screens.places());
        whereabouts.countWork();
        LessonPage before = page;
        if (before != null) {
            Lesson version = context.course().lesson(target);
            showLesson(target, same.isPresent() ? ReadingPlace.follow(before.place(), before.lesson(), version) : 0);
        } else {
            lesson = target;
            if (here.get() instanceof Stop.OnScreen stop
                    && stop.recipe().followsEdit().test(context.course())) {
                returnTo(stop);
            }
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
        openPlace(
                target,
                resume
                        ? places.getOrDefault(target.id(), 0.0)
                        : LessonPage.placeOf(context.course().lesson(target), anchor));
    }

    @Override
    public void openPlace(Course.Listing target, double place) {
        if (page == null || !target.equals(lesson) || page.place() != place) {
            history.leave(here.get());
        }
        arriveAt(target, place);
    }

    @Override
    public void openRemedy(Misconception.Remedy remedy) {
        // An exercise has no simulator until someone's code runs.
        if (remedy.block().simulator().isPresent()) {
            screens.remedy(remedy);
        } else {
            openLesson(remedy.lesson(), remedy.id());
        }
    }

    @Override
    public void openRun(KeptRun run) {
        screens.savedRun(run);
    }

    @Override
    public void openGlossary(String anchor) {
        screens.glossary(anchor);
    }

    @Override
    public void present(SimCardPresenter<?> card) {
        app.present(card);
    }

    @Override
    public Subscription fillWindow(Node part, Runnable putBack) {
        coverLifetime.end();
        Scroller cover = Styles.classed(new Scroller(), "cover");
        cover.blocks().add(part);
        drawers.setCover(cover);
        coverLifetime.add(() -> {
            drawers.setCover(null);
            putBack.run();
        });
        return coverLifetime::end;
    }

    void step(int direction) {
        context.course().neighbour(lesson.id(), direction).ifPresent(next -> openLesson(next, ""));
    }

    void back() {
        history.back().ifPresent(this::returnTo);
    }

    void nextTask() {
        whereabouts
                .nextTask(page == null ? places.getOrDefault(lesson.id(), 0.0) : page.place())
                .ifPresent(task -> openPlace(task.lesson(), task.place()));
    }

    void toggleOutline() {
        boolean wanted = !drawers.isLeftOpen() || drawers.isCovered();
        coverLifetime.end();
        outlineWanted = Optional.of(wanted);
        drawers.setLeft(wanted ? whereabouts.outline() : null);
        if (wanted) {
            whereabouts.outline().focus(lesson);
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
        openPlace(target, place);
        requireNonNull(page).show(place);
    }

    void present() {
        if (presentScreen != null) {
            presentScreen.run();
            return;
        }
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
            memories.remove(lesson.id());
            showLesson(lesson, 0);
            keepBookmark();
        }
    }

    /** The lesson comes first, and everything around it follows in the second frame. */
    void finishOpening(State.Working working) {
        Scene scene = app.stage().getScene();
        topBar.fill(this, app, commands, lifetime);
        whereabouts.fillOutline(screens.places());
        history.onChange(() -> topBar.offerBack(history.latest().map(Stop::title)));
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() == MouseButton.BACK) {
                event.consume();
                back();
            }
        });
        commands.add("This sheet", "F1", screens::shortcuts);
        lifetime.add(commands.listenTo(scene));
        root.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                closeNotes();
                coverLifetime.end();
                backToLesson();
            }
        });
        lifetime.add(context.look().subscribe((before, now) -> now.saveIn(context.notebook())));
        lifetime.watch(context.look(), now -> fitOutline());
        lifetime.watch(scene.widthProperty(), width -> fitOutline());
        Threads.reportFailure(working.work().get().thenRunAsync(() -> follow(working), Platform::runLater));
    }

    private Optional<Course.Listing> inFile(String file) {
        return context.course().listings().stream()
                .filter(listing -> listing.file().equals(file))
                .findFirst();
    }

    private void follow(State.Working working) {
        // The window may have moved on while the notebook was being read.
        if (root.getScene() != null) {
            whereabouts.countWork();
            keepBookmark();
            working.nameToShow().ifPresent(student -> topBar.showName(student.name(), app.workspace()::askWho));
        }
    }

    private void arriveAt(Course.Listing target, double place) {
        coverLifetime.end();
        if (page != null && target.equals(lesson)) {
            page.goTo(place);
            whereabouts.showSection();
            focusPage();
        } else {
            showLesson(target, place);
        }
        keepBookmark();
        fitOutline();
    }

    void backToLesson() {
        if (page == null) {
            returnTo(history.backTo(Stop.InLesson.class::isInstance)
                    .orElse(new Stop.InLesson(lesson, places.getOrDefault(lesson.id(), 0.0))));
        }
    }

    private void returnTo(Stop stop) {
        if (stop instanceof Stop.InLesson left) {
            arriveAt(left.lesson(), left.place());
        } else if (stop instanceof Stop.OnScreen left) {
            left.restoreIn(showScreen(left.recipe()));
        }
    }

    /** What the screen subscribes to ends with the lifetime that it is given. */
    private <S> Node showScreen(ScreenRecipe<S> recipe) {
        leaveScreen();
        S screen = recipe.make().apply(context, screenLifetime);
        Node node = recipe.root().apply(screen);
        here = () -> Stop.OnScreen.of(recipe, node);
        if (screen instanceof PlaygroundScreen playground) {
            presentScreen = playground::present;
        } else if (screen instanceof RemedyScreen remedy) {
            presentScreen = remedy::present;
        }
        closeNotes();
        show(node, recipe.title());
        whereabouts.leaveLesson(recipe.title());
        recipe.start().accept(screen);
        return node;
    }

    private void showLesson(Course.Listing target, double place) {
        leaveScreen();
        lesson = target;
        PageMemory memory = memories.computeIfAbsent(target.id(), id -> new PageMemory());
        PagePresenter presenter =
                new PagePresenter(context.study(), context.course().lesson(target), memory);
        LessonPage opened = new LessonPage(context, presenter, place, screenLifetime);
        page = opened;
        here = () -> new Stop.InLesson(target, opened.place());
        show(opened.root(), target.title());
        screenLifetime.add(opened.root().place().subscribe(() -> {
            keepBookmark();
            whereabouts.showSection();
        }));
        whereabouts.follow(target, opened);
        if (drawers.isRightOpen()) {
            showNotes();
        }
        focusPage();
    }

    private void show(Node screen, String title) {
        drawers.setPage(screen);
        app.stage().setTitle(title + " – Hangtime");
    }

    private void leaveScreen() {
        coverLifetime.end();
        if (page != null) {
            places.put(lesson.id(), page.place());
            page = null;
        }
        presentScreen = null;
        screenLifetime.end();
        app.workspace().store().saveSoon();
    }

    private void keepBookmark() {
        if (page != null) {
            context.notebook().setBookmark(new Bookmark(lesson.id(), page.place()));
        }
    }

    private void fitOutline() {
        double inner = app.stage().getScene().getWidth();
        double width = inner > 0 ? inner : app.stage().getWidth();
        boolean open = outlineWanted.orElse(width >= ROOM_FOR_OUTLINE) && drawers.leftFits(width);
        if (open != drawers.isLeftOpen()) {
            drawers.setLeft(open ? whereabouts.outline() : null);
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
