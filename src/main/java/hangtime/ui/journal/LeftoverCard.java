package hangtime.ui.journal;

import hangtime.journal.Chapter;
import hangtime.study.Leftover;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.time.ZoneId;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** Work whose block has gone, to read and copy but not to change. */
final class LeftoverCard extends VBox {
    private static final int MOST_ROWS = 14;

    LeftoverCard(Leftover leftover) {
        TextArea work = new TextArea(leftover.work());
        work.setEditable(false);
        work.setWrapText(!leftover.isCode());
        work.setPrefRowCount((int) Math.min(MOST_ROWS, leftover.work().lines().count() + (leftover.isCode() ? 1 : 0)));
        work.setMinHeight(USE_PREF_SIZE);
        work.setAccessibleText("Your work in " + leftover.block());
        Styles.mark(work, "code", leftover.isCode());
        getStyleClass().addAll("card", "entry", "leftover");
        String outcome = leftover.outcome() + " · " + Chapter.date(leftover.made(), ZoneId.systemDefault());
        String task = leftover.lesson() + " › " + leftover.block();
        getChildren().addAll(Widgets.label(outcome, "date"), Widgets.label(task, "ask"));
        if (!leftover.ask().isEmpty()) {
            getChildren().add(Widgets.label(leftover.ask()));
        }
        getChildren().add(work);
    }
}
