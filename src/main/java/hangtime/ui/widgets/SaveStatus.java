package hangtime.ui.widgets;

import hangtime.journal.SaveState;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Label;

/** Says whether what has been typed beside it is safe. "Saved" shows only after the commit. */
public final class SaveStatus extends Label {
    private static final String SAVED = "Saved";

    private final ScreenContext context;
    private final BooleanSupplier isEmpty;
    private boolean edited;

    public SaveStatus(ScreenContext context, Lifetime lifetime, BooleanSupplier isEmpty) {
        this.context = context;
        this.isEmpty = isEmpty;
        getStyleClass().add("save-status");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        lifetime.watch(context.saveState(), state -> refresh());
    }

    /** Call this once an edit has gone to the notebook. */
    public void edited() {
        edited = true;
        refresh();
    }

    private void refresh() {
        SaveState state = context.saveState().getValue();
        // Text that has not been called saved yet may be among what is waiting, whoever typed it and whenever.
        edited = state.waiting()
                && (edited || (!getText().equals(SAVED) && !isEmpty.getAsBoolean() && !context.presenting()));
        boolean failed = state.failed() && (edited || !isEmpty.getAsBoolean());
        setText(
                failed
                        ? "Not saved yet. Your text is still here."
                        : edited ? "Saving…" : isEmpty.getAsBoolean() || context.presenting() ? "" : SAVED);
        Styles.mark(this, "failed", failed);
    }
}
