package hangtime.ui.shell;

import hangtime.ui.widgets.Columns;
import hangtime.ui.widgets.Keys;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Every key, on one page. */
final class ShortcutSheet {
    private static final List<Map.Entry<String, String>> ON_A_PAGE = List.of(
            Map.entry("Tab", "The next control. Shift+Tab goes back"),
            Map.entry("Space", "Presses the control that has the focus"),
            Map.entry("Enter", "Checks an answer, follows a link or defines a term"),
            Map.entry("Ctrl+C", "Copies the selected text"),
            Map.entry("↑ ↓", "Choose an option, or scroll"),
            Map.entry("Page Down", "Scrolls. So does Page Up"),
            Map.entry("Esc", "Closes a definition, or goes back to the lesson"));
    private static final List<Map.Entry<String, String>> IN_A_SCENE = List.of(
            Map.entry("Space", "Launch, drop or jump"),
            Map.entry("↑ or W", "Jump"),
            Map.entry("← → or A D", "Run"),
            Map.entry("R", "Reset"),
            Map.entry("G", "The next preset"),
            Map.entry("H", "Hitboxes"),
            Map.entry("1–9", "The card's buttons"),
            Map.entry("P", "Pause, or play on"),
            Map.entry(", .", "One step back, or forward"),
            Map.entry("Shift+arrows", "Move the ruler. Add Ctrl for its other end"));
    private static final List<Map.Entry<String, String>> IN_CODE = List.of(
            Map.entry("Ctrl+Space", "Suggests names"),
            Map.entry("Ctrl+Enter", "Run"),
            Map.entry("Ctrl+Shift+Enter", "Check"));
    private static final List<Map.Entry<String, String>> IN_MY_GAME = List.of(
            Map.entry("Ctrl+Shift+P", "Play"),
            Map.entry("Ctrl+Z", "Undo. Ctrl+Y redoes"),
            Map.entry("1–9", "Choose a brush"),
            Map.entry("Arrows", "Move the brush. So do W, A, S and D"),
            Map.entry("Space", "Paint. Delete erases"),
            Map.entry("B", "Fill boxes. So does holding Shift"),
            Map.entry("+ −", "Zoom the level"));
    private static final List<Map.Entry<String, String>> PRESENTING = List.of(
            Map.entry("Page Down", "The next step. With Shift, the next slide"),
            Map.entry("Page Up", "A step back. With Shift, the slide before"),
            Map.entry("O", "All the slides"),
            Map.entry("B", "Blank the screen"),
            Map.entry("I", "What if?"),
            Map.entry("1–9", "Press a button, or count a hand. Alt undoes"),
            Map.entry("Esc", "Back to the slide, or stop presenting"));

    private ShortcutSheet() {}

    static Scroller of(List<Map.Entry<String, String>> commands) {
        Columns groups = Styles.classed(new Columns(), "shortcut-sheet");
        groups.getChildren()
                .addAll(
                        group("Anywhere", commands),
                        group("In a scene", IN_A_SCENE),
                        group("On a page", ON_A_PAGE),
                        group("In the code editor", IN_CODE),
                        group("In My game", IN_MY_GAME),
                        group("Presenting", PRESENTING));
        Scroller sheet = new Scroller();
        sheet.setAccessibleText("Keyboard shortcuts");
        sheet.blocks()
                .add(Styles.classed(
                        new VBox(Widgets.label("Keyboard shortcuts", "lesson-title"), groups), "slot", "wide-slot"));
        return sheet;
    }

    private static Node group(String title, List<Map.Entry<String, String>> keys) {
        VBox group = Styles.classed(new VBox(Widgets.label(title, "chapter")), "key-group");
        for (Map.Entry<String, String> key : keys) {
            HBox cap = Styles.classed(new HBox(Styles.classed(new Label(Keys.named(key.getKey())), "key")), "cap");
            group.getChildren().add(Styles.classed(new HBox(cap, Widgets.label(Keys.named(key.getValue()))), "line"));
        }
        return group;
    }
}
