package hangtime.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Course;
import hangtime.course.files.CourseFiles;
import hangtime.engine.Experiment;
import hangtime.engine.StepClock;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Notebook;
import hangtime.store.DataFolder;
import hangtime.store.Store;
import hangtime.text.PlainText;
import hangtime.ui.shell.App;
import hangtime.ui.shell.Desktop;
import hangtime.ui.shell.Windows;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.workspace.Request;
import hangtime.workspace.WindowLock;
import hangtime.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window without a display, and drives its clock by hand. */
abstract class WindowTest extends QuickRobot {
    private static final long FRAME = StepClock.NANOS_PER_SECOND / 60;

    @TempDir
    Path folder;

    final List<String> browsed = new ArrayList<>();

    /** What the window has asked to have run a moment later. */
    final Queue<Runnable> timer = new ConcurrentLinkedQueue<>();

    App app;
    Course course;
    Workspace workspace;
    Store store;
    Notebook notebook;
    FramePulse pulse;
    Stage stage;

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        SystemLibraries.require();
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        Styles.loadFonts();
    }

    @AfterEach
    void closeAndReportErrors() throws Throwable {
        release(new KeyCode[0]);
        release(new MouseButton[0]);
        close();
        WaitForAsyncUtils.checkException();
    }

    Path data() {
        return folder.resolve("data");
    }

    void openBuiltIn() {
        open(DesktopFiles.builtIn());
    }

    /** Opens a course of one lesson for each text, with the ids one, two and three. */
    void openLessons(String... markdown) throws IOException {
        Path lessons = Files.createDirectories(folder.resolve("course"));
        List<String> ids = List.of("one", "two", "three");
        for (int i = 0; i < markdown.length; i++) {
            Files.writeString(lessons.resolve(i + ".md"), "---\nid: " + ids.get(i) + "\n---\n" + markdown[i]);
        }
        open(DesktopFiles.at(lessons));
    }

    void open(CourseFiles files) {
        open(files, false);
    }

    void open(CourseFiles files, boolean present) {
        workspace = new Workspace(
                new Request(DesktopFiles.placeOf(files), Optional.empty(), present),
                new DataFolder(data(), false, folder.resolve("data-folder.txt")),
                new WindowLock(folder.resolve("locks"), data()),
                new Workspace.Threading(Platform::runLater, ForkJoinPool.commonPool()),
                Clock.systemUTC());
        course = workspace.course();
        store = workspace.store();
        pulse = FramePulse.drivenByHand();
        interact(() -> {
            stage = Windows.create();
            app = new App(stage, workspace, new Desktop(pulse, browsed::add, timer::add), present);
            workspace.state().held().ifPresent(opened -> notebook = opened);
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1280);
            stage.setHeight(720);
            stage.show();
            stage.requestFocus();
            pulse.open();
        });
        targetWindow(stage);
        // The rest of the window follows its first frame.
        awaitPulse();
        layOut();
    }

    void restart() {
        close();
        open(course.files());
    }

    void close() {
        if (stage != null) {
            interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
            workspace.close();
        }
    }

    void play(double seconds) {
        interact(() -> {
            for (long frame = 0; frame < Math.round(seconds * 60); frame++) {
                frame();
            }
        });
        layOut();
    }

    /** Runs frames until something has come from another thread or process. The limit only keeps a failure from hanging. */
    void await(BooleanSupplier done) {
        Assertions.assertTimeoutPreemptively(java.time.Duration.ofMinutes(2), () -> {
            boolean[] met = {false};
            while (!met[0]) {
                play(1.0 / 60);
                interact(() -> met[0] = done.getAsBoolean());
            }
        });
    }

    /** Lets one moment pass, in which the window looks once at its course's files. */
    void tick() {
        for (int waiting = timer.size(); waiting > 0; waiting--) {
            timer.remove().run();
        }
        layOut();
    }

    void awaitText(String words) {
        await(() -> textOf(stage.getScene().getRoot()).contains(words));
    }

    /** Runs frames until nothing wants another. */
    void settle() {
        int[] frames = {0};
        interact(pulse::wake);
        do {
            interact(() -> {
                while (pulse.isRunning()) {
                    assertThat(frames[0]++)
                            .as("frames before the page came to rest")
                            .isLessThan(5000);
                    frame();
                }
            });
            // Styling what the frames added may bring more into view.
            layOut();
        } while (pulse.isRunning());
    }

    /** A real pulse restyles only what has changed, where {@code applyCss} would restyle everything. */
    void layOut() {
        awaitPulse();
    }

    /** The window in front, which is the presenter's or a dialog's while there is one. */
    Stage front() {
        List<Window> showing = List.copyOf(Window.getWindows());
        return (Stage) showing.stream()
                .filter(Stage.class::isInstance)
                .reduce((first, later) -> later)
                .orElseThrow();
    }

    /** Lets the saver's thread finish, and then whatever was waiting on it. */
    void awaitStore() {
        for (int round = 0; round < 3; round++) {
            store.flush().join();
            layOut();
        }
    }

    /** Lets the outline finish reading the lessons, and show its counts. */
    void awaitCounts() {
        layOut();
        assertThat(ForkJoinPool.commonPool().awaitQuiescence(1, TimeUnit.MINUTES))
                .isTrue();
        layOut();
    }

    private void frame() {
        pulse.frame(FRAME);
        List.copyOf(Window.getWindows())
                .forEach(window -> window.getScene().getRoot().layout());
    }

    /** Scrolls a node into view if it is on the page, and clicks it. */
    void click(Node node) {
        while (isSliding(node)) {
            awaitPulse();
        }
        layOut();
        interact(() -> Scroller.bringIntoView(node));
        layOut();
        clickOn(node);
        layOut();
    }

    void click(String query) {
        click(find(query));
    }

    void click(Node parent, String query) {
        click(find(parent, query));
    }

    Node find(String query) {
        return find(front().getScene().getRoot(), query);
    }

    Node find(Node parent, String query) {
        return from(parent).lookup(query).match(WindowTest::isShown).query();
    }

    Scroller page() {
        return (Scroller) find(".page");
    }

    Experiment<?> experiment(Node card) {
        return ((SimView<?>) find(card, ".sim-card")).presenter().experiment();
    }

    /** All the words that can be read in a node, with ordinary spaces. */
    String textOf(Node node) {
        if (!node.isVisible()) {
            return "";
        }
        if (node instanceof Text text) {
            return text.getText().replace('\u00a0', ' ').replace(PlainText.JOINER, "");
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .map(this::textOf)
                        .collect(joining(node instanceof TextFlow ? "" : " "))
                : "";
    }

    /** Replaces a field's text by typing, and presses Enter. */
    void enter(Node field, String text) {
        click(field);
        interact(((TextInputControl) field)::selectAll);
        write(text).push(KeyCode.ENTER);
        layOut();
    }

    private static boolean isSliding(Node node) {
        return node != null
                && (node.getStyleClass().contains("drawer") ? node.getTranslateX() != 0 : isSliding(node.getParent()));
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }
}
