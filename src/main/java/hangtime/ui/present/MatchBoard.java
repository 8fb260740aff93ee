package hangtime.ui.present;

import hangtime.course.quiz.MatchKey;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A matching question for a class: the prompts, the matches on offer, and then which goes with which. */
final class MatchBoard extends VBox {
    MatchBoard(MatchKey key, Prose prose, boolean matched) {
        getStyleClass().add("poll");
        FlowPane offer = Widgets.row();
        key.options().forEach(option -> offer.getChildren().add(Widgets.label(option, "match-option")));
        for (MatchKey.Pair pair : key.pairs()) {
            Label match = Widgets.label(matched ? pair.match() : "?", "match");
            HBox row = new HBox(Widgets.growing(prose.markdown(pair.text())), match);
            Styles.mark(row, "right", matched);
            getChildren().add(Styles.classed(row, "option", "option-words"));
        }
        getChildren().add(offer);
    }
}
