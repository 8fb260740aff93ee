package hangtime.ui.widgets;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;

/** An editor with numbered lines that wrap, or a plain one while {@link PlainEditing} is in force. */
public abstract class EditorPane extends StackPane {
    /** Holds the text, the selection and the undo, whichever editor is on show. */
    protected final CodeArea area = new CodeArea();

    private final Node scroller = new VirtualizedScrollPane<>(area);
    private final ObjectProperty<Node> shown = new SimpleObjectProperty<>(area);
    private final ObservableValue<Boolean> editing = shown.flatMap(Node::focusedProperty);
    private final Lifetime plainLifetime = new Lifetime();

    /** The line numbers always have room for this many digits. */
    protected EditorPane(String name, int digits, Lifetime lifetime) {
        setMinWidth(0);
        area.setWrapText(true);
        area.setParagraphGraphicFactory(LineNumberFactory.get(area, needed -> "%" + Math.max(digits, needed) + "s"));
        area.setAccessibleText(name);
        // Tab goes on from the pane to what follows it, and not back into the text.
        area.focusTraversableProperty().bind(focusedProperty().not());
        // Whatever takes some of the height must not hide the line that is being typed.
        heightProperty().subscribe(() -> {
            if (area.isFocused()) {
                area.requestFollowCaret();
            }
        });
        lifetime.watch(PlainEditing.inForce(), this::show);
        lifetime.add(plainLifetime::end);
        lifetime.add(area::dispose);
    }

    @Override
    public final void requestFocus() {
        shown.get().requestFocus();
    }

    /** Whether the text has the keyboard. */
    public final ObservableValue<Boolean> editing() {
        return editing;
    }

    public final void onEdit(Consumer<String> listener) {
        area.textProperty().addListener((text, before, now) -> listener.accept(now));
    }

    /** For when the text is another document's, and no edit of this one. */
    public final void forgetUndo() {
        area.getUndoManager().forgetHistory();
    }

    protected final boolean isPlain() {
        return shown.get() instanceof PlainEditor;
    }

    protected final boolean isKeyboardInOtherText() {
        return Optional.ofNullable(getScene())
                .map(Scene::getFocusOwner)
                .filter(owner -> Keys.isText(owner) && !owner.equals(shown.get()))
                .isPresent();
    }

    /** Hears the keys that are aimed at the text, before it does. */
    protected final void onKey(EventType<KeyEvent> type, EventHandler<KeyEvent> handler) {
        addEventFilter(type, event -> {
            if (!equals(event.getTarget())) {
                handler.handle(event);
            }
        });
    }

    /** Moves the keyboard from the text to the pane round it, where Tab is no longer a character. */
    protected final void stepOut() {
        super.requestFocus();
    }

    private void show(boolean plain) {
        boolean hadKeyboard = editing.getValue();
        plainLifetime.end();
        shown.set(plain ? plainEditor() : area);
        getChildren().setAll(plain ? shown.get() : scroller);
        if (hadKeyboard) {
            applyCss();
            requestFocus();
        }
    }

    private PlainEditor plainEditor() {
        PlainEditor plain = new PlainEditor(area, plainLifetime);
        plain.focusTraversableProperty().bind(focusedProperty().not());
        plainLifetime.watch(area.accessibleTextProperty(), name -> ScreenReader.name(plain, name));
        plainLifetime.watch(area.accessibleHelpProperty(), plain::setAccessibleHelp);
        return plain;
    }
}
