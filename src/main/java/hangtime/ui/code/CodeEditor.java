package hangtime.ui.code;

import static hangtime.physics.Limits.clamp;

import hangtime.course.code.ApiName;
import hangtime.course.code.Completion;
import hangtime.course.code.Edit;
import hangtime.course.code.Given;
import hangtime.course.code.Trouble;
import hangtime.study.CompletionPresenter;
import hangtime.study.KeyboardTurn;
import hangtime.study.Look;
import hangtime.ui.prose.Highlighter;
import hangtime.ui.widgets.EditorPane;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Subscription;

/**
 * Edits Java, with highlighting, line numbers, auto-indent, undo and error marks. It prefers the height of its code,
 * and scrolls if it is given less. Long lines wrap, so that no comment or semicolon is out of sight.
 */
public final class CodeEditor extends EditorPane {

    private static final KeyCombination SUGGEST = new KeyCodeCombination(KeyCode.SPACE, KeyCombination.CONTROL_DOWN);
    private static final String KEYS =
            "Tab indents, and Control with Space suggests names. To leave, press Escape and then Tab.";

    private static final int LEAST_ROWS = 4;
    private static final int FEWEST_PREFERRED_ROWS = 6;
    private static final int MOST_PREFERRED_ROWS = 40;

    // In em, as editor.css sets them. The margins hold the line numbers and the scroll bar.
    private static final double ROW_HEIGHT = 1.25;
    private static final double LETTER_WIDTH = 0.5;
    private static final double MARGINS = 3;

    private final ObservableValue<Look> look;
    private final List<Given> given;
    private final CompletionPresenter completions;
    private boolean anyLineMarked;
    private boolean tabLeaves;

    public CodeEditor(String code, List<Given> given, ObservableValue<Look> look, Lifetime lifetime) {
        super("Your code", 2, lifetime);
        this.look = look;
        getStyleClass().add("code-editor");
        area.replaceText(code);
        area.moveTo(0);
        area.showParagraphAtTop(0);
        forgetUndo();
        area.textProperty().addListener((text, before, now) -> {
            restyle(List.of());
            requestLayout();
        });
        onKey(KeyEvent.KEY_PRESSED, this::pressed);
        onKey(KeyEvent.KEY_TYPED, this::typed);
        area.addEventFilter(ScrollEvent.SCROLL, event -> {
            // While all of the code is on show, the wheel belongs to the page.
            if (area.getTotalHeightEstimate() <= area.getHeight() && event.getDeltaY() != 0) {
                fireEvent(event.copyFor(this, this));
                event.consume();
            }
        });
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> tabLeaves = false);
        // Someone who is tabbing through the page passes through, unless they start to edit.
        editing().subscribe(focused -> {
            tabLeaves = focused && getScene().getFocusOwner().isFocusVisible();
            Styles.mark(this, "editing", focused);
        });
        lifetime.watch(look, any -> requestLayout());
        completions = new CompletionPresenter(given);
        CompletionList.attach(area, completions, lifetime);
        this.given = given;
        restyle(List.of());
    }

    public String code() {
        return area.getText();
    }

    public void onFocus(Runnable listener) {
        editing().subscribe((before, now) -> listener.run());
    }

    public void reportTo(KeyboardTurn turn) {
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> turn.codeTouched());
        turn.seeOtherText(this::isKeyboardInOtherText);
    }

    /** Puts other code in, as one step that can be undone. */
    public void replace(String code) {
        area.getUndoManager().preventMerge();
        area.replaceText(code);
        area.getUndoManager().preventMerge();
        area.moveTo(0);
        area.showParagraphAtTop(0);
    }

    /** Its code can still be selected and copied. */
    public void makeReadOnly(String description) {
        area.setEditable(false);
        area.setAccessibleText(description);
        area.setAccessibleHelp("");
    }

    /** Marks where things went wrong, until the next edit. */
    public void mark(List<Trouble> troubles) {
        restyle(troubles);
    }

    public void goTo(Trouble trouble) {
        reveal(trouble);
        requestFocus();
    }

    /** Puts the caret at a trouble. The keyboard stays where it is, since a player may be holding keys down. */
    public void reveal(Trouble trouble) {
        int line = Math.max(0, Math.min(trouble.line(), area.getParagraphs().size()) - 1);
        area.moveTo(
                trouble.to() > 0
                        ? Math.min(trouble.to(), area.getLength())
                        : area.getAbsolutePosition(line, area.getParagraphLength(line)));
        area.requestFollowCaret();
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinHeight(double width) {
        return heightOf(LEAST_ROWS);
    }

    @Override
    protected double computePrefHeight(double width) {
        double columns = width < 0 ? Double.MAX_VALUE : (width / look.getValue().em() - MARGINS) / LETTER_WIDTH;
        int rows = area.getParagraphs().stream()
                .mapToInt(line -> 1 + (int) (line.length() / Math.max(1, columns)))
                .sum();
        return heightOf(clamp(rows + 1, FEWEST_PREFERRED_ROWS, MOST_PREFERRED_ROWS));
    }

    private double heightOf(int rows) {
        return rows * Math.round(ROW_HEIGHT * look.getValue().em()) + snappedTopInset() + snappedBottomInset();
    }

    private void restyle(List<Trouble> troubles) {
        area.setStyleSpans(0, Highlighter.styles("java", area.getText()));
        // A new line takes its style from the one that it was split from, so any line may be marked.
        for (int line = 0; anyLineMarked && line < area.getParagraphs().size(); line++) {
            area.clearParagraphStyle(line);
        }
        anyLineMarked = false;
        // A screen reader sees no marks, so it is told what they say.
        area.setAccessibleHelp(
                troubles.isEmpty() && area.isEditable()
                        ? KEYS
                        : troubles.stream().map(Trouble::toString).collect(Collectors.joining(" ")));
        for (Trouble trouble : troubles) {
            if (trouble.line() > 0 && trouble.line() <= area.getParagraphs().size()) {
                anyLineMarked = true;
                area.setParagraphStyle(trouble.line() - 1, List.of("faulty-line"));
                area.setStyle(trouble.from(), Math.min(trouble.to(), area.getLength()), List.of("culprit"));
            }
        }
    }

    private void pressed(KeyEvent event) {
        boolean plain = !event.isShortcutDown() && !event.isControlDown() && !event.isAltDown();
        if (event.getCode() == KeyCode.TAB && plain) {
            event.consume();
            if (tabLeaves || !area.isEditable()) {
                leave(event.isShiftDown());
            } else {
                indent(event.isShiftDown());
            }
        } else if (event.getCode() == KeyCode.ENTER && plain && area.isEditable()) {
            event.consume();
            breakLine();
        } else if (SUGGEST.match(event) && area.isEditable()) {
            event.consume();
            suggest();
        } else if (event.getCode() == KeyCode.ESCAPE && !tabLeaves) {
            // A second press is for the window.
            event.consume();
        }
        tabLeaves = event.getCode() == KeyCode.ESCAPE
                || (tabLeaves && (event.getCode().isModifierKey() || event.getCode() == KeyCode.TAB));
    }

    /** The area takes Tab for itself, so the key is sent again from a node that does not. */
    private void leave(boolean backward) {
        stepOut();
        fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, backward, false, false, false));
    }

    /** A screen reader follows a menu, and would say nothing of a list that leaves the keyboard in the text. */
    private void suggest() {
        if (!isPlain()) {
            completions.ask(code(), area.getCaretPosition());
            return;
        }
        Completion completion = Completion.at(code(), area.getCaretPosition(), given, true);
        ContextMenu menu = new ContextMenu();
        for (ApiName name : completion.names()) {
            Edit edit = new Edit(completion.from(), completion.to(), completion.textFor(name));
            menu.getItems().add(Widgets.item("%s: %s".formatted(name.signature(), name.meaning()), () -> apply(edit)));
        }
        // Typing goes on under a menu, whose edits would then be out of place.
        Subscription closing = area.textProperty().subscribe((before, now) -> menu.hide());
        menu.setOnHidden(event -> closing.unsubscribe());
        menu.show(this, Side.BOTTOM, 0, 0);
    }

    private void typed(KeyEvent event) {
        if (area.isEditable() && event.getCharacter().equals("}")) {
            Edit.closingBrace(
                            code(),
                            area.getSelection().getStart(),
                            area.getSelection().getEnd())
                    .ifPresent(edit -> {
                        event.consume();
                        area.replaceText(edit.from(), edit.to(), edit.text());
                    });
        }
    }

    private void breakLine() {
        apply(Edit.lineBreak(
                code(), area.getSelection().getStart(), area.getSelection().getEnd()));
        area.requestFollowCaret();
    }

    private void indent(boolean outward) {
        IndexRange selected = area.getSelection();
        Edit edit = Edit.tab(code(), selected.getStart(), selected.getEnd(), outward);
        apply(edit);
        if (selected.getLength() > 0 && edit.movesLines()) {
            area.selectRange(edit.from(), edit.from() + edit.text().length());
        }
    }

    private void apply(Edit edit) {
        area.getUndoManager().preventMerge();
        area.replaceText(edit.from(), edit.to(), edit.text());
    }
}
