package hangtime.ui.present;

import hangtime.course.quiz.MatchKey;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Scripts;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.beans.Observable;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A matching question for a class: the prompts, the matches on offer, and then which goes with which. */
final class MatchBoard extends VBox {

    MatchBoard(MatchKey key, Prose prose, Observable revealed) {
        getStyleClass().add("choices");
        FlowPane offer = Widgets.row();
        key.options().forEach(option -> offer.getChildren().add(Widgets.label(option, "match-option")));
        for (MatchKey.Pair pair : key.pairs()) {
            Label match = Widgets.label("?", "match");
            HBox row = Styles.classed(new HBox(Widgets.growing(prose.markdown(pair.text())), match), "choice", "pair");
            revealed.subscribe(() -> {
                Scripts.show(match, pair.match());
                Styles.mark(row, "right", true);
            });
            getChildren().add(row);
        }
        getChildren().add(offer);
    }
}
