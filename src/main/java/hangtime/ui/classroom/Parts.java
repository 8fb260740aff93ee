package hangtime.ui.classroom;

import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** The pieces that these screens share. */
final class Parts {
    private Parts() {}

    /** A stack as wide as prose. */
    static VBox slot(Node... children) {
        VBox slot = Styles.classed(new VBox(children), "slot", "stack");
        slot.setMinWidth(0);
        return slot;
    }

    static VBox titled(String title, Node... children) {
        VBox slot = Styles.classed(slot(children), "title-slot");
        slot.getChildren().add(0, Widgets.label(title, "lesson-title"));
        return slot;
    }

    static VBox card(String heading, Node... children) {
        VBox card = Styles.classed(new VBox(Widgets.label(heading, "card-heading")), "card");
        card.getChildren().addAll(children);
        return card;
    }

    /** Text that can be selected and never changed. */
    static TextArea code(String code) {
        TextArea area = Styles.classed(new TextArea(code), "shown-code");
        area.setEditable(false);
        area.setPrefRowCount((int) Math.min(18, code.lines().count() + 1));
        return area;
    }
}
