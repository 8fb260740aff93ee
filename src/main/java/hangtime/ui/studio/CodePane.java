package hangtime.ui.studio;

import hangtime.course.code.ApiSheet;
import hangtime.course.code.Trouble;
import hangtime.game.GameCode;
import hangtime.study.studio.CodeStart;
import hangtime.study.studio.GameCodePresenter;
import hangtime.study.studio.GameCommands;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.code.CodeEditor;
import hangtime.ui.code.Console;
import hangtime.ui.code.TroubleList;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Keys;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The game's code: an editor with Run over it, and under it what went wrong and what was printed. */
final class CodePane extends VBox {
    private final StudioPresenter studio;
    private final GameCodePresenter code;
    private final GameCommands commands;
    private final ScreenContext context;
    private final CodeEditor editor;
    private final Console console = new Console();
    private final Label status = Widgets.plain("", "aside", "strong", "status");
    private final ToggleButton names = Widgets.toggle("What your code can use", "quiet");
    private final ToggleButton compare = Widgets.toggle("Sliders as code", "quiet");
    private final ToggleGroup references = new ToggleGroup();
    private final CodeEditor example;
    private final Scroller sheet = Styles.classed(new Scroller(), "sheet");
    private final StackPane reference = Styles.classed(new StackPane(), "code-block");
    private final Node offer;
    private final Node writing;
    private String gameShown;
    private boolean refreshing;
    private boolean outputIsDue;

    CodePane(StudioActions actions, GameCommands commands, ScreenContext context, Lifetime lifetime) {
        this.commands = commands;
        this.context = context;
        studio = actions.studio();
        code = studio.code();
        lifetime.add(code.laterListeners()::run);
        gameShown = studio.game().id();
        editor = new CodeEditor(code.text(), GameCode.SLIDERS, context.look(), lifetime);
        editor.onEdit(text -> {
            if (!refreshing) {
                code.edit(text);
            }
        });
        editor.onFocus(context.lab()::warmUp);
        editor.reportTo(code.keyboard());
        example = new CodeEditor("", List.of(), context.look(), lifetime);
        example.makeReadOnly("What the sliders would write, to copy from");
        references.getToggles().addAll(names, compare);
        references.selectedToggleProperty().subscribe(() -> showPage(lifetime));
        offer = offer();
        writing = writing();
        getStyleClass().add("code-pane");
        setMinWidth(0);
        getChildren().addAll(offer, writing);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
                event.consume();
                code.run();
            }
        });
        studio.onChange(this::refresh);
        code.onChange(this::refresh);
        code.watch(code::marks, marks -> {
            editor.mark(marks);
            marks.stream().filter(trouble -> trouble.line() > 0).forEach(editor::reveal);
        });
    }

    /** Shows what stopped Play, with the caret at the first of it. */
    void showTroubles(List<Trouble> troubles) {
        code.foundWrong(troubles);
        editor.requestFocus();
    }

    private void goTo(Trouble trouble) {
        editor.reveal(trouble);
        editor.requestFocus();
    }

    private Node offer() {
        VBox choices = new MeasuredBox(
                Widgets.label("Move the jumper with your own Java", "goal"),
                Widgets.label(GameCodePresenter.INVITATION));
        List<CodeStart> starts =
                CodeStart.offered(context.course(), context.notebook().drafts());
        for (CodeStart start : starts) {
            Button button = Widgets.button("Start from " + start.source(), Feather.CODE, () -> start(start));
            choices.getChildren()
                    .addAll(
                            start.equals(starts.get(0)) ? Styles.classed(button, "main") : button,
                            Widgets.label(start.effect(), "aside"));
        }
        return Styles.classed(choices, "offer");
    }

    private Node writing() {
        Button run = Widgets.named(
                Widgets.button("Run", Feather.PLAY, code::run, "small", "main", "run"), Keys.named("Run (Ctrl+Enter)"));
        Node bar =
                Widgets.row(run, StudioActions.menu("start", "Start again", Feather.ROTATE_CCW, this::starts), names);
        StackPane page = Styles.classed(new StackPane(editor), "code-block");
        page.setPrefHeight(0);
        reference.getChildren().addAll(sheet, example);
        reference.setPrefHeight(0);
        reference.setMinHeight(0);
        Styles.show(reference, false);
        VBox troubles = new MeasuredBox();
        troubles.setMinHeight(USE_PREF_SIZE);
        code.watch(
                code::troubles,
                found -> troubles.getChildren()
                        .setAll(found.isEmpty() ? List.of() : List.of(new TroubleList(found, this::goTo))));
        Label sliders = Widgets.label("Your code can read a slider by its name, such as RUN_SPEED.", "aside");
        // The status takes that label's place, so that nothing moves when it comes with the first key.
        sliders.visibleProperty().bind(status.visibleProperty().not());
        StackPane words = new StackPane(sliders, status);
        words.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(words, Priority.ALWAYS);
        Node foot = Widgets.line(words, Widgets.unsqueezed(compare));
        VBox column = Styles.classed(new MeasuredBox(bar, page, troubles, console, reference, foot), "writing");
        setVgrow(page, Priority.ALWAYS);
        setVgrow(reference, Priority.ALWAYS);
        setVgrow(column, Priority.ALWAYS);
        return column;
    }

    private List<MenuItem> starts() {
        return CodeStart.offered(context.course(), context.notebook().drafts()).stream()
                .map(start -> Widgets.item("From " + start.source(), () -> start(start)))
                .toList();
    }

    private void start(CodeStart start) {
        commands.startCode(start.how());
        editor.requestFocus();
    }

    private void showPage(Lifetime lifetime) {
        if (names.isSelected() && sheet.blocks().isEmpty()) {
            Prose prose = new Prose(
                    context, context.course().lesson(context.course().listings().get(0)), lifetime);
            sheet.blocks().add(prose.markdown(ApiSheet.forAGame(GameCode.SLIDERS)));
        }
        sheet.setVisible(names.isSelected());
        example.setVisible(compare.isSelected());
        Styles.show(reference, references.getSelectedToggle() != null);
        refresh();
    }

    private void refresh() {
        refreshing = true;
        if (!editor.code().equals(code.text())) {
            editor.replace(code.text());
        }
        refreshing = false;
        if (compare.isSelected() && !example.code().equals(code.slidersAsCode())) {
            example.replace(code.slidersAsCode());
        }
        if (!gameShown.equals(studio.game().id())) {
            gameShown = studio.game().id();
            editor.forgetUndo();
        }
        // Someone who has just deleted it all is about to type, or to paste.
        boolean offering = code.text().isBlank() && !editor.isFocusWithin();
        Styles.show(offer, offering);
        Styles.show(writing, !offering);
        status.setText(code.status());
        status.setVisible(!code.status().isEmpty());
        if (!outputIsDue) {
            outputIsDue = true;
            Platform.runLater(() -> {
                outputIsDue = false;
                console.show(code.output());
                Styles.show(console, !code.output().isEmpty());
            });
        }
    }
}
