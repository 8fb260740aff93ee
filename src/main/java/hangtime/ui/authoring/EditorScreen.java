package hangtime.ui.authoring;

import hangtime.classroom.authoring.Autosave;
import hangtime.classroom.authoring.CourseEditor;
import hangtime.classroom.authoring.FencedBlock;
import hangtime.classroom.authoring.Formatting;
import hangtime.classroom.authoring.LessonDraft;
import hangtime.course.Course;
import hangtime.course.files.Problem;
import hangtime.io.FileWatch;
import hangtime.journal.Notebook;
import hangtime.study.SimCardPresenter;
import hangtime.text.BadInputException;
import hangtime.ui.forms.FormHost;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** A lesson's Markdown beside a live preview. It saves by itself, whenever the typing pauses. */
public final class EditorScreen extends StackPane implements FormHost {
    /** What lies outside the editor. */
    public interface Actions {
        void setHomework();

        /** Leaves the editor for the lesson's own page. */
        void done();

        /** Offers to turn a lesson that stands alone into a course in a folder. */
        void copyAsFolder();

        void say(String news);

        void complain(String problem);
    }

    private final ScreenContext window;
    private final CourseEditor editor;
    private final Autosave autosave;
    private final Executor timer;
    private final Actions actions;
    private final BorderPane desk = new BorderPane();
    private final LessonBar lessons;
    private final SourcePane source;
    private final Preview preview;
    private final ProblemsPanel problems = new ProblemsPanel(this::goTo);
    private final Label status = Widgets.plain("", "save-status");
    private final Label failure = Widgets.message("save-failure");
    private final Checker checker;
    private final FileWatch watch = new FileWatch(name -> name.matches("(?i).*\\.(md|markdown|ya?ml)"));
    private String shownFile = "";
    private boolean caretMoved;
    private int outsideChangesShown;
    private boolean ended;

    public EditorScreen(ScreenContext window, CourseEditor editor, Executor timer, Actions actions, Lifetime lifetime) {
        this.window = window;
        this.editor = editor;
        autosave = new Autosave(editor);
        this.timer = timer;
        this.actions = actions;
        source = new SourcePane(lifetime);
        preview = new Preview(this::scratch, lifetime);
        lessons = new LessonBar(editor, this);
        checker = new Checker(this::showDraft, this::showProblems, actions::complain);
        source.onEdit(text -> {
            autosave.typed(text);
            showStatus();
        });
        source.onLineChange(() -> caretMoved = true);

        BorderPane writing = new BorderPane(source);
        writing.setBottom(problems);
        writing.setMinWidth(0);
        SplitPane halves = new SplitPane(writing, preview);
        halves.setDividerPositions(0.42);
        desk.setCenter(halves);
        EditorTools tools = new EditorTools(this, editor, actions);
        desk.setTop(Styles.classed(
                new VBox(tools.forCourse(lessons, status), tools.forWriting(source), failure), "editor-tools"));
        getStyleClass().add("lesson-editor");
        getChildren().add(desk);
        lifetime.add(() -> {
            ended = true;
            checker.stop();
        });
        refresh();
        awaitBeat();
    }

    @Override
    public void requestFocus() {
        // The halves join the window only once their pane has its skin.
        applyCss();
        source.requestFocus();
    }

    /** Takes the keys that mean something else in the rest of the window. */
    public void pressed(KeyEvent event) {
        if (!event.isShortcutDown() || event.isAltDown() || event.isShiftDown()) {
            return;
        }
        if (event.getCode() == KeyCode.S) {
            event.consume();
            save();
        } else if (event.getCode() == KeyCode.B || event.getCode() == KeyCode.I) {
            event.consume();
            if (source.hasKeyboard()) {
                source.format(event.getCode() == KeyCode.B ? Formatting.BOLD : Formatting.ITALIC);
            }
        }
    }

    /** Saves now, and says whether the text is on the disk. */
    public boolean save() {
        boolean saved = autosave.save();
        refresh();
        return saved;
    }

    @Override
    public ScreenContext context() {
        return scratch(editor.draft().course());
    }

    @Override
    public Optional<SimCardPresenter<?>> simulatorInUse() {
        return preview.simulatorNear(editor.draft().blockAt(source.line()));
    }

    @Override
    public void insert(String block) {
        source.write(editor.draft().insertion(source.line(), block));
        save();
    }

    @Override
    public Optional<FencedBlock> blockAtCaret() {
        Optional<FencedBlock> seen = editor.draft().fenceAt(source.line());
        save();
        if (seen.isPresent() && editor.draft().replacement(seen.get(), "").isEmpty()) {
            throw new BadInputException("Another program has just changed this block. Click inside it and try again.");
        }
        return seen;
    }

    @Override
    public void replace(FencedBlock old, String block) {
        save();
        source.write(
                editor.draft()
                        .replacement(old, block)
                        .orElseThrow(
                                () -> new BadInputException(
                                        "Another program has changed or removed this block since the form was opened. Copy what you want to keep, cancel, and edit the block again.")));
        save();
    }

    @Override
    public Subscription showForm(Node form) {
        save();
        StackPane cover = new StackPane(form);
        // Escape would otherwise leave the editor, and lose what has been filled in.
        cover.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
            }
        });
        desk.setVisible(false);
        getChildren().add(cover);
        return () -> {
            getChildren().remove(cover);
            desk.setVisible(getChildren().size() == 1);
            source.requestFocus();
        };
    }

    /** Runs a command of the editor's, and shows what it has done even if it then fails. */
    void change(Runnable command) {
        try {
            command.run();
        } finally {
            refresh();
            source.requestFocus();
        }
    }

    void attempt(Runnable action) {
        try {
            action.run();
        } catch (BadInputException refused) {
            actions.complain(refused.reason());
        }
    }

    @Override
    public void say(String news) {
        actions.say(news);
    }

    void copyAsFolder() {
        actions.copyAsFolder();
    }

    private void awaitBeat() {
        timer.execute(() -> {
            boolean changed = watch.look();
            Platform.runLater(() -> {
                if (!ended) {
                    awaitBeat();
                    if (changed) {
                        autosave.filesChanged();
                    }
                    beat();
                }
            });
        });
    }

    /** Nothing moves under an open form, which may be about to add a block at the caret. */
    private void beat() {
        if (!desk.isVisible()) {
            return;
        }
        Autosave.Beat beat = autosave.beat();
        if (beat != Autosave.Beat.WAITED) {
            refresh();
        }
        if (beat == Autosave.Beat.RESTED && caretMoved) {
            caretMoved = false;
            preview.follow(editor.draft().blockAt(source.line()));
        }
    }

    private void refresh() {
        if (!editor.file().equals(shownFile)) {
            shownFile = editor.file();
            source.open(editor.text(), editor.draft().start());
            showProblems(List.of());
            editor.watchedFiles().forEach(watch::add);
        }
        source.show(editor.text());
        if (outsideChangesShown != editor.outsideChanges()) {
            // Undo would take back what the other editor wrote, and the next save would erase it.
            outsideChangesShown = editor.outsideChanges();
            source.forgetUndo();
        }
        showStatus();
        editor.takeNews().ifPresent(actions::complain);
        checker.take(editor.draft(), editor.original());
    }

    private void showStatus() {
        Optional<String> reason = editor.failure();
        status.setText(
                editor.isSaved() ? (reason.isEmpty() ? "Saved" : "") : reason.isEmpty() ? "Saving…" : "Not saved");
        Styles.mark(status, "failed", reason.isPresent());
        failure.setText(reason.map(why -> editor.isSaved()
                        ? why
                        : "Your text is still here, and Hangtime keeps trying to save it. %s".formatted(why))
                .orElse(""));
    }

    private void showDraft(LessonDraft draft) {
        source.colour();
        lessons.show(draft.course(), draft.listing());
        preview.show(draft);
        if (source.hasKeyboard()) {
            preview.follow(draft.blockAt(source.line()));
        }
    }

    private void showProblems(List<Problem> all) {
        source.mark(all.stream()
                .filter(problem -> problem.file().equals(editor.file()))
                .toList());
        problems.showOfLesson(
                all,
                editor.file(),
                problem -> editor.mended(problem).ifPresent(text -> {
                    source.show(text);
                    goTo(problem);
                }));
    }

    private void goTo(Problem problem) {
        if (problem.file().equals(editor.file())) {
            source.goTo(problem.line());
        }
    }

    private ScreenContext scratch(Course course) {
        Notebook notebook = Notebook.scratch(Clock.systemUTC());
        return new ScreenContext(
                course,
                () -> notebook,
                window.look(),
                window.saveState(),
                window.pulse(),
                window.lab(),
                window.speaker(),
                window.sceneSounds(),
                (lesson, anchor) -> follow(lesson, anchor),
                window.browser(),
                false);
    }

    /** A link in the preview leads to its lesson in the editor. */
    private void follow(Course.Listing lesson, String anchor) {
        if (lesson.file().equals(editor.file())) {
            preview.follow(editor.draft().lesson().indexOf(anchor));
        } else {
            attempt(() -> change(() -> editor.open(lesson.file())));
        }
    }
}
