package hangtime.ui.widgets;

import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** The headings and cards from which a screen of plain sections is stacked. */
public final class Sections {
    private Sections() {}

    /** A stack as wide as prose. */
    public static VBox slot(Node... children) {
        VBox slot = Styles.classed(new VBox(children), "slot", "stack");
        slot.setMinWidth(0);
        return slot;
    }

    public static VBox titled(String title, Node... children) {
        VBox slot = Styles.classed(slot(children), "title-slot");
        slot.getChildren().add(0, Widgets.label(title, "lesson-title"));
        return slot;
    }

    public static VBox card(String heading, Node... children) {
        VBox card = Widgets.card(Widgets.label(heading, "card-heading"));
        card.getChildren().addAll(children);
        return card;
    }

    /** Text that can be selected and never changed. */
    public static TextArea code(String code) {
        TextArea area = Styles.classed(new TextArea(code), "shown-code");
        area.setEditable(false);
        area.setPrefRowCount((int) Math.min(18, code.lines().count() + 1));
        return area;
    }
}
