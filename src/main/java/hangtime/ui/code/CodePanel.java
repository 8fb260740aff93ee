package hangtime.ui.code;

import hangtime.course.task.Exercise;
import hangtime.io.Failures;
import hangtime.journal.Chapter;
import hangtime.journal.Draft;
import hangtime.lab.ProjectExport;
import hangtime.study.CodePresenter;
import hangtime.study.ExercisePresenter;
import hangtime.text.Numbers;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.SaveStatus;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** An exercise's editor, under the constants that it is given. */
public final class CodePanel extends MeasuredBox {
    private final CodePresenter code;
    private final CodeEditor editor;
    private final Label notice = Widgets.message("aside", "outcome");
    private final MenuButton versions =
            Styles.classed(new MenuButton("Earlier versions", new FontIcon(Feather.CLOCK)), "quiet", "small");

    public CodePanel(ExercisePresenter presenter, ScreenContext context, Lifetime lifetime) {
        code = presenter.code();
        editor = new CodeEditor(code.text(), presenter.exercise().given(), context.look(), lifetime);
        SaveStatus status = new SaveStatus(context, lifetime, () -> !code.isWritten());
        editor.onEdit(text -> {
            code.edit(text);
            status.edited();
        });
        editor.onFocus(context.lab()::warmUp);
        editor.reportTo(code.keyboard());
        presenter.on(ExercisePresenter.Event.CODE_TRIED, () -> editor.mark(presenter.marks()));
        code.onChange(this::refresh);
        versions.setOnShowing(event -> listVersions());
        versions.setAccessibleText(versions.getText());
        Label origin = Bound.text(Widgets.filling(Widgets.plain("", "file")), code, code::origin);

        Button reset = Widgets.button("Reset", Feather.ROTATE_CCW, code::reset, "quiet", "small", "reset-code");
        Stream.of(versions, reset).forEach(Widgets::unsqueezed);
        HBox bar = new HBox(origin, status, versions, reset);
        Label constants = Bound.message(presenter.preview().sim(), presenter.preview()::constants, "constants");
        getStyleClass().addAll("code-block", "code-panel");
        setVgrow(editor, Priority.ALWAYS);
        setMinWidth(0);
        getChildren().addAll(Styles.classed(bar, "code-bar"), notice, constants, editor);
    }

    public CodeEditor editor() {
        return editor;
    }

    /** The button that saves the code as a game of its own, once there is one to save. */
    public Button projectButton(ExercisePresenter presenter) {
        Button project =
                Widgets.button("Save as a project…", Feather.DOWNLOAD, () -> saveProject(presenter.exercise()));
        return Bound.shown(project, presenter, presenter::offersProject);
    }

    private void refresh() {
        if (!editor.code().equals(code.text())) {
            editor.replace(code.text());
        }
        notice.setText(code.notice());
        Styles.show(versions, !code.earlierVersions().isEmpty());
        if (versions.getItems().isEmpty()) {
            listVersions();
        }
    }

    private void listVersions() {
        versions.getItems().clear();
        for (Draft draft : code.earlierVersions()) {
            String date = Chapter.date(draft.updated(), ZoneId.systemDefault());
            String length = Numbers.counted(draft.code().lines().count(), "line");
            versions.getItems().add(Widgets.item(date + " · " + length, () -> code.bringBack(draft)));
        }
    }

    private void saveProject(Exercise exercise) {
        String title = "Choose where the %s folder goes".formatted(exercise.project());
        FileDialogs.folder(getScene().getWindow(), title).ifPresent(parent -> {
            try {
                Path saved = ProjectExport.of(exercise, code.text()).writeInto(parent);
                notice.setText("Saved in %s. Its README says how to run it.".formatted(saved));
            } catch (IOException failure) {
                notice.setText("The project was not saved: " + Failures.describe(failure));
            }
        });
    }
}
