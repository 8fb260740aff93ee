package hangtime.ui.code;

import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The latest lines that a program has printed. It takes up no room until there are some. */
final class Console extends VBox {
    private static final int MOST_CHARACTERS = 4000;

    private final TextArea area = new TextArea();
    private final StringBuilder text = new StringBuilder();
    private boolean stale;

    Console() {
        getStyleClass().add("console");
        area.setEditable(false);
        area.setWrapText(true);
        area.setPrefRowCount(4);
        area.setAccessibleText("What your code printed");
        VBox.setVgrow(area, Priority.ALWAYS);
        getChildren().addAll(Widgets.label("PRINTED", Feather.TERMINAL, "kicker"), area);
        setMinWidth(USE_PREF_SIZE);
        Styles.show(this, false);
    }

    void print(String more, boolean afresh) {
        stale |= !more.isEmpty() || (afresh && !text.isEmpty());
        if (afresh) {
            text.setLength(0);
        }
        text.append(more);
        if (text.length() > MOST_CHARACTERS) {
            int cut = text.length() - MOST_CHARACTERS;
            int nextLine = text.indexOf("\n", cut) + 1;
            text.delete(0, nextLine > 0 && nextLine < text.length() ? nextLine : cut);
        }
    }

    /** Laying out text is slow, so it happens once a frame, however many steps have printed. */
    void refresh() {
        if (stale) {
            stale = false;
            area.setText(text.toString().stripTrailing());
            area.positionCaret(area.getLength());
            Styles.show(this, isVisible() || !text.isEmpty());
        }
    }
}
