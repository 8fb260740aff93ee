package hangtime.ui.journal;

import hangtime.journal.Entry;
import hangtime.study.EntryPresenter;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.SaveStatus;
import hangtime.ui.widgets.ScreenContext;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits one journal entry. Every change goes straight to the notebook, so there is nothing to lose by leaving. */
public final class EntryEditor extends VBox {
    private static final int FEWEST_ROWS = 3;
    private static final int MOST_ROWS = 14;

    private final TextArea area = new TextArea();
    private final SaveStatus status;

    public EntryEditor(EntryPresenter presenter, String name, ScreenContext context, Lifetime lifetime) {
        Entry entry = presenter.entry();

        area.setText(entry.text());
        status = new SaveStatus(context, lifetime, () -> area.getText().isBlank());
        area.setWrapText(true);
        area.setPromptText(entry.isNote() ? "Write a note" : "Write your answer here");
        area.setAccessibleText(name);
        area.setMinHeight(USE_PREF_SIZE);
        area.setTextFormatter(new TextFormatter<>(change -> withinLimit(change, presenter)));
        area.textProperty().subscribe((before, text) -> {
            presenter.write(text);
            fitRows();
            status.edited();
        });
        area.widthProperty().subscribe(width -> Platform.runLater(this::fitRows));
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::tabMovesOn);
        getStyleClass().add("entry-editor");
        getChildren().addAll(area, status);
    }

    public void focus() {
        area.requestFocus();
        area.end();
    }

    public boolean isEmpty() {
        return area.getText().isBlank();
    }

    private TextFormatter.@Nullable Change withinLimit(TextFormatter.Change change, EntryPresenter presenter) {
        Optional<String> refusal = presenter.refusalOf(
                change.isAdded() ? change.getControlNewText().length() : 0);
        refusal.ifPresent(status::setText);
        return refusal.isPresent() ? null : change;
    }

    /** Grows with its text, going by an average letter of half an em. */
    private void fitRows() {
        double perRow = Math.max(10, area.getWidth() / (area.getFont().getSize() * 0.54) - 3);
        double rows = area.getText()
                .lines()
                .limit(MOST_ROWS)
                .mapToDouble(line -> Math.floor(line.length() / perRow) + 1)
                .sum();
        area.setPrefRowCount((int) Math.max(FEWEST_ROWS, Math.min(rows + 1, MOST_ROWS)));
    }

    /** A text area would take Tab as a character, and trap someone who has no mouse. It lets Ctrl+Tab through. */
    private void tabMovesOn(KeyEvent event) {
        if (event.getCode() == KeyCode.TAB && !event.isControlDown() && !event.isShiftDown()) {
            event.consume();
            area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
        }
    }
}
