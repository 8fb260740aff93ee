package hangtime.ui.shell;

import hangtime.course.Course;
import hangtime.io.Threads;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.journal.Profile;
import hangtime.lab.Lab;
import hangtime.store.Notebooks;
import hangtime.store.Profiles;
import hangtime.store.Store;
import hangtime.ui.present.SlideWindow;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Look;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import hangtime.ui.widgets.WindowIcon;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Fills a window: with the question of who is there, if it has to be asked, and then with that student's course. */
public final class App {
    private final Stage stage;
    private final Workspace workspace;
    private final BorderPane root;
    private final ObjectProperty<Look> look;
    private final SaveGuard guard;
    private final Lab lab = new Lab();

    /** Lasts for as long as one student has one course open. */
    private final Lifetime visit = new Lifetime();

    private final VBox foot = new VBox();
    private Course course;
    private @Nullable Courses courses;
    private Optional<Course.Listing> named;
    private Supplier<CompletableFuture<Notebook>> notebook;
    private @Nullable Shell shell;
    private boolean presenting;

    /** Fills a stage from {@link Windows}, ready to be shown at the named lesson, or else where the student left off. */
    public App(Stage stage, Workspace workspace, Optional<Course.Listing> named, boolean present) {
        this.stage = stage;
        this.workspace = workspace;
        this.named = named;
        course = workspace.course();
        notebook = workspace.notebook();
        root = (BorderPane) stage.getScene().getRoot();
        look = new SimpleObjectProperty<>(Look.of(workspace.opening().preferences()));
        look.subscribe(now -> Styles.apply(stage.getScene(), now));
        VBox banners = new VBox();
        foot.getChildren().add(banners);
        root.setBottom(foot);
        guard = new SaveGuard(this, banners);
        guard.state().subscribe((before, now) -> {
            if (before.failed() && !now.failed()) {
                readIfBack();
            }
        });
        stage.setTitle("Hangtime");
        if (present) {
            // Nobody's work is opened until the talk is over.
            Course.Listing lesson = Shell.firstLesson(workspace.course(), named, workspace.opening());
            workspace.pulse().afterFirstFrame(() -> present(lesson, 0, this::begin));
        } else {
            begin();
        }
        workspace.pulse().afterFirstFrame(() -> {
            stage.iconifiedProperty().subscribe(hidden -> workspace.pulse().setHidden(hidden && !presenting));
            Windows.allowResizing(stage);
            WindowIcon.putOn(stage);
            stage.setOnHidden(event -> {
                leave();
                lab.close();
                course.files().close();
            });
        });
        Windows.afterFirstFrame(stage.getScene(), workspace.pulse()::open);
    }

    /** What to do with an exception that nothing expected. */
    public Thread.UncaughtExceptionHandler faultGuard() {
        return new FaultGuard(this);
    }

    /** Saves work in another folder from now on, and remembers it. */
    public void saveIn(Path folder) {
        savedWork().moveTo(folder);
    }

    /** Opens a folder, a zip or a lesson in place of the present course, or says why it cannot. */
    public void open(Path place) {
        courses().open(place);
    }

    Course course() {
        return course;
    }

    /** Made when it is first wanted, which is after the first frame. */
    Courses courses() {
        if (courses == null) {
            courses = new Courses(this, workspace, foot);
        }
        return courses;
    }

    /** Absent while the window asks who is there. */
    Optional<Shell> shell() {
        return Optional.ofNullable(shell);
    }

    /** Leaves this course for another, where the same student left off in it. */
    void switchTo(Course other, Notebook theirs) {
        leave();
        course.files().close();
        course = other;
        notebook = () -> CompletableFuture.completedFuture(theirs);
        enter(theirs.opening());
    }

    /** Shows a new version of this course, in place. */
    void reload(Course edited, Notebook theirs) {
        course = edited;
        notebook = () -> CompletableFuture.completedFuture(theirs);
        shell().ifPresent(Shell::reload);
    }

    Stage stage() {
        return stage;
    }

    Store store() {
        return workspace.store();
    }

    ObjectProperty<Look> look() {
        return look;
    }

    CompletableFuture<Notebook> notebook() {
        return notebook.get();
    }

    ScreenContext context(ScreenContext.Navigator navigator) {
        Supplier<CompletableFuture<Notebook>> own = notebook;
        return new ScreenContext(
                course,
                () -> own.get().join(),
                look,
                guard.state(),
                workspace.pulse(),
                lab,
                navigator,
                workspace.browser(),
                false);
    }

    void present(Course.Listing lesson, int block, Runnable after) {
        Optional<Screen> screen =
                presenting ? Optional.empty() : Windows.chooseScreen(stage, List.copyOf(Screen.getScreens()));
        if (screen.isEmpty()) {
            after.run();
            return;
        }
        SlideWindow presenter = new SlideWindow(context((target, anchor) -> {}), lesson, block);
        presenter.showOn(screen.get());
        presenting = true;
        presenter.stage().setOnHidden(event -> {
            presenting = false;
            after.run();
        });
    }

    /** Shows the profiles. With {@code known} false, nobody has said who they are yet. */
    void askWho(boolean known) {
        leave();
        Notebook current = known ? notebook().join() : null;
        ProfilesScreen screen = new ProfilesScreen(
                new Profiles(store()),
                profile -> current != null && current.belongsTo(profile),
                this::enterAs,
                () -> enter(notebook().join().opening()));
        root.setCenter(screen.root());
        stage.setTitle("Who is there? – Hangtime");
    }

    SavedWork savedWork() {
        return new SavedWork(this, workspace.dataFolder());
    }

    /** Closes the student's work while the file is changed under it. If the change fails, the same notebook comes back. */
    <T> void reopenAfter(Supplier<CompletableFuture<T>> change, Function<T, String> news, String ifRefused) {
        Notebook before = notebook().join();
        boolean known = shell != null;
        leave();
        root.setCenter(Widgets.label("One moment…", "aside"));
        Background.after(
                change.get(),
                changed -> Background.after(
                        Notebooks.open(store(), course.id(), Clock.systemUTC()),
                        read -> {
                            // What is still waiting to be saved is only in the notebook that was open.
                            boolean unsaved = store().state().failed() && !before.wasRead() && before.hasNewWork();
                            Notebook now = read.wasRead() && !unsaved ? read : before;
                            notebook = () -> CompletableFuture.completedFuture(now);
                            resume(now, !now.opening().severalProfiles() || (known && now.isOfSameStudent(before)));
                            courses().news().say(news.apply(changed));
                        },
                        courses().news()::complain),
                reason -> {
                    resume(before, known);
                    courses().news().complain(ifRefused + reason);
                });
    }

    /** Replaces a notebook that began empty because the file could not be read, once it can be. */
    private void readIfBack() {
        if (shell == null) {
            return;
        }
        Background.after(
                notebook(),
                work -> {
                    boolean stillOpen = shell != null && work.equals(notebook().join());
                    if (stillOpen && !work.wasRead() && !store().state().failed()) {
                        reopenAfter(store()::flush, flushed -> newsOfReturn(work), "");
                    }
                },
                reason -> courses().news().complain(reason));
    }

    private String newsOfReturn(Notebook unread) {
        boolean unclaimed = unread.hasNewWork() && notebook().join().opening().severalProfiles();
        return "The data folder is back, and so is your saved work."
                + (unclaimed ? " What was done meanwhile is in the profile called " + Profile.UNCLAIMED + "." : "");
    }

    private void resume(Notebook work, boolean known) {
        if (known) {
            enter(work.opening());
        } else {
            askWho(false);
        }
    }

    private void begin() {
        if (workspace.opening().severalProfiles()) {
            askWho(false);
        } else {
            enter(workspace.opening());
        }
    }

    void enterAs(Profile profile) {
        Threads.reportFailure(Notebooks.open(store(), course.id(), Clock.systemUTC(), profile)
                .thenAcceptAsync(
                        // Nobody takes over while the last person's work is still only in memory.
                        opened -> opened.filter(any -> !store().state().failed()
                                        || !notebook().join().hasNewWork())
                                .ifPresent(theirs -> {
                                    notebook = () -> CompletableFuture.completedFuture(theirs);
                                    enter(theirs.opening());
                                }),
                        Platform::runLater));
    }

    private void enter(Opening opening) {
        leave();
        look.set(Look.of(opening.preferences()));
        shell = new Shell(this, opening, named);
        named = Optional.empty();
        root.setCenter(shell.root());
        shell.focusPage();
        workspace.pulse().afterFirstFrame(() -> {
            courses().attend(root, visit);
            readIfBack();
        });
    }

    private void leave() {
        visit.end();
        if (shell != null) {
            shell.close();
            shell = null;
        }
    }
}
