package hangtime.ui.shell;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.homework.SetHomework;
import hangtime.course.Course;
import hangtime.io.DesktopSpeaker;
import hangtime.journal.Profile;
import hangtime.lab.Lab;
import hangtime.sound.Speaker;
import hangtime.study.Look;
import hangtime.study.SimCardPresenter;
import hangtime.study.SlidesPresenter;
import hangtime.study.StudyContext;
import hangtime.study.scene.SoundSwitch;
import hangtime.ui.authoring.DropTarget;
import hangtime.ui.authoring.NewsBar;
import hangtime.ui.authoring.ProblemsPanel;
import hangtime.ui.classroom.CopyDialog;
import hangtime.ui.present.SlideWindow;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import hangtime.ui.widgets.WindowIcon;
import hangtime.workspace.CopyQuestion;
import hangtime.workspace.State;
import hangtime.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Fills a window with whatever the workspace's state calls for: the question of who is there, or a student's course. */
public final class App implements Workspace.Observer {
    private final Stage stage;
    private final Workspace workspace;
    private final Desktop desktop;
    private final BorderPane root;
    private final ObjectProperty<Look> look;
    private final SaveGuard guard;
    private final Lab lab = new Lab();
    private final Speaker speaker = new DesktopSpeaker();
    private final BooleanProperty sceneSounds = new SimpleBooleanProperty();

    /** Lasts for as long as one student has one course open. */
    private final Lifetime visit = new Lifetime();

    private final VBox foot = new VBox();
    private @Nullable NewsBar news;
    private @Nullable LiveCourse live;
    private @Nullable Shell shell;
    private @Nullable SlideWindow slides;

    /** The latest talk on this course, which is kept so that it can be taken up again. */
    private @Nullable SlidesPresenter talk;

    /** Fills a stage from {@link Windows}, ready to be shown. */
    public App(Stage stage, Workspace workspace, Desktop desktop, boolean present) {
        this.stage = stage;
        this.workspace = workspace;
        this.desktop = desktop;
        root = (BorderPane) stage.getScene().getRoot();
        look = new SimpleObjectProperty<>(Look.of(workspace.opening().preferences()));
        look.subscribe(now -> Styles.apply(stage.getScene(), now));
        VBox banners = new VBox();
        foot.getChildren().add(banners);
        root.setBottom(foot);
        guard = new SaveGuard(this, banners);
        stage.setTitle("Hangtime");
        workspace.observe(this);
        FramePulse pulse = desktop.pulse();
        if (present) {
            pulse.afterFirstFrame(() -> present(workspace.firstLesson(), SlidesPresenter.NO_PAGE, workspace::begin));
        } else {
            workspace.begin();
        }
        pulse.afterFirstFrame(() -> {
            stage.iconifiedProperty().subscribe(hidden -> pulse.setHidden(hidden && slides == null));
            Windows.allowResizing(stage);
            WindowIcon.putOn(stage);
            stage.setOnHidden(event -> {
                leave();
                lab.close();
            });
            workspace.acceptStarts();
        });
        Windows.afterFirstFrame(stage.getScene(), pulse::open);
    }

    /** What to do with an exception that nothing expected. */
    public Thread.UncaughtExceptionHandler faultGuard() {
        return new FaultGuard(this);
    }

    @Override
    public void show(State state) {
        leave();
        if (talk != null && !talk.isOf(workspace.course())) {
            talk = null;
        }
        if (state instanceof State.Working working) {
            enter(working);
        } else if (state instanceof State.AskingWho asking) {
            FileDialogs.forgetFolder(stage);
            root.setCenter(new ProfilesScreen(workspace, asking).root());
            stage.setTitle("Who is there? – Hangtime");
            visit.add(DropTarget.on(root, workspace.courses()::dropped));
        } else {
            root.setCenter(Widgets.label("One moment…", "aside"));
        }
    }

    @Override
    public void reload() {
        requireNonNull(shell).reload();
    }

    @Override
    public void comeForward(Optional<Course.Listing> toPresent) {
        stage.setIconified(false);
        stage.toFront();
        stage.requestFocus();
        toPresent.ifPresent(lesson -> {
            endTalk();
            present(lesson, SlidesPresenter.NO_PAGE, () -> {});
        });
    }

    @Override
    public void showHomework(String id) {
        endTalk();
        requireNonNull(shell).screens().homework(id);
    }

    @Override
    public void showHandIn(Path file, Profile student, Optional<SetHomework.Entry> homework) {
        endTalk();
        teaching().showHandIn(file, student, homework);
    }

    @Override
    public Optional<CopyQuestion.Answer> ask(CopyQuestion question) {
        endTalk();
        return CopyDialog.ask(stage, question);
    }

    @Override
    public void say(String message) {
        news().say(message);
    }

    @Override
    public void complain(String problem) {
        news().complain(problem);
    }

    @Override
    public void clearNews() {
        news().clear();
    }

    Workspace workspace() {
        return workspace;
    }

    Teaching teaching() {
        return requireNonNull(shell).teaching();
    }

    Stage stage() {
        return stage;
    }

    ObjectProperty<Look> look() {
        return look;
    }

    /** It stays with the present student, whoever comes next. */
    ScreenContext context(ScreenContext.Navigator navigator) {
        State now = workspace.state();
        return new ScreenContext(
                workspace.course(),
                () -> now.held().orElseThrow(),
                look,
                guard.state(),
                desktop.pulse(),
                lab,
                speaker,
                sceneSounds,
                navigator,
                desktop.browser(),
                false);
    }

    void present(Course.Listing lesson, int block, Runnable after) {
        Runnable leaving = () -> {
            after.run();
            putPageAtSlide();
        };
        project(after, leaving, study -> {
            Set<String> withheld = workspace.deliveries().withheld();
            if (talk == null || !talk.withheld().equals(withheld)) {
                talk = new SlidesPresenter(study, lesson, block, withheld);
            } else {
                talk.resume(study, lesson, block);
            }
            return talk;
        });
    }

    /** Shows a simulator to the room, as it is now set. */
    void present(String title, SimCardPresenter<?> card) {
        project(() -> {}, () -> {}, study -> {
            SlidesPresenter alone = new SlidesPresenter(
                    study, workspace.firstLesson(), 0, workspace.deliveries().withheld());
            alone.tryOut(title, card);
            return alone;
        });
    }

    private void endTalk() {
        if (slides != null) {
            slides.stage().hide();
        }
    }

    private void putPageAtSlide() {
        SlidesPresenter left = talk;
        Shell open = shell;
        if (left != null
                && !left.withheld().contains(left.lesson().id())
                && open != null
                && open.pages().page().isPresent()) {
            // The page counts its title as a block.
            workspace
                    .course()
                    .find(left.lesson().id())
                    .ifPresent(lesson -> open.openPlace(lesson, left.leaveForPage() + 1));
        }
    }

    private void project(Runnable cancelled, Runnable after, Function<StudyContext, SlidesPresenter> what) {
        Optional<Screen> screen =
                slides != null ? Optional.empty() : Windows.chooseScreen(stage, List.copyOf(Screen.getScreens()));
        if (screen.isEmpty()) {
            cancelled.run();
            return;
        }
        ScreenContext own = context((target, anchor) -> {});
        slides = new SlideWindow(
                own, what.apply(own.study()), () -> workspace.state().held());
        slides.showOn(screen.get());
        slides.stage().setOnHidden(event -> {
            slides = null;
            after.run();
        });
    }

    void chooseDataFolder() {
        FileDialogs.folder(stage, "Choose where work is saved").ifPresent(workspace.savedWork()::moveTo);
    }

    /** Like the news, it is made when it is first wanted, which is after the first frame. */
    LiveCourse live() {
        if (live == null) {
            ProblemsPanel problems =
                    new ProblemsPanel(problem -> requireNonNull(shell).openFile(problem.file()));
            live = new LiveCourse(desktop.timer(), problems, news(), workspace.courses()::edited);
            foot.getChildren().add(0, problems);
        }
        return live;
    }

    private NewsBar news() {
        if (news == null) {
            news = new NewsBar();
            foot.getChildren().add(0, news);
        }
        return news;
    }

    private void enter(State.Working working) {
        look.set(Look.of(working.opening().preferences()));
        sceneSounds.set(Boolean.parseBoolean(working.opening().preferences().get(SoundSwitch.PREFERENCE)));
        Shell entered = new Shell(this, working);
        shell = entered;
        root.setCenter(entered.root());
        entered.focusPage();
        desktop.pulse().afterFirstFrame(() -> {
            if (entered.equals(shell)) {
                entered.finishOpening(working);
                workspace.courses().noteRecent(working);
                live().follow(workspace.course());
                visit.add(live()::stop);
                visit.add(DropTarget.on(root, workspace.courses()::dropped));
            }
        });
    }

    private void leave() {
        visit.end();
        if (shell != null) {
            Dialogs.cancelAll(stage);
            shell.close();
            shell = null;
        }
    }
}
