package hangtime.ui.shell;

import hangtime.text.Numbers;
import hangtime.ui.widgets.Styles;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The buttons at the foot of the outline, two to a row so that the lessons keep most of the height. */
final class ScreenButtons extends GridPane {
    private static final int COLUMNS = 2;

    private final Button review;
    private final Label waiting = Styles.classed(new Label(), "badge");

    /** The review's button is one of {@code buttons}. */
    ScreenButtons(List<Button> buttons, Button review) {
        this.review = review;
        getStyleClass().add("places");
        // With an odd number, the first has a row to itself.
        int spare = buttons.size() % COLUMNS;
        for (int i = 0; i < buttons.size(); i++) {
            int place = i == 0 ? 0 : i + spare;
            add(buttons.get(i), place % COLUMNS, place / COLUMNS);
            setHgrow(buttons.get(i), Priority.ALWAYS);
        }
        // The count lies over the button, and the style sheet moves it past the name.
        int at = buttons.indexOf(review) + spare;
        add(waiting, at % COLUMNS, at / COLUMNS);
        waiting.setMouseTransparent(true);
        waiting.setVisible(false);
    }

    void showWaiting(int questions) {
        waiting.setText(questions > 99 ? "99+" : String.valueOf(questions));
        waiting.setVisible(questions > 0);
        review.setAccessibleText("Review, " + Numbers.counted(questions, "question") + " waiting");
    }
}
