package hangtime.ui.present;

import hangtime.course.quiz.ChoiceKey;
import hangtime.study.ShowOfHands;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A show of hands on a question's options, drawn as bars. */
final class Poll extends VBox {
    Poll(ChoiceKey key, ShowOfHands hands, Prose prose, Observable revealed) {
        getStyleClass().add("choices");
        prose.direct(this, key.options().stream().map(ChoiceKey.Option::text).toList());
        for (int i = 0; i < hands.options(); i++) {
            ChoiceKey.Option option = key.options().get(i);
            Label number = Widgets.plain(String.valueOf(i + 1), "option-number");
            HBox row = Styles.classed(
                    new HBox(number, Widgets.growing(prose.markdown(option.text())), tally(hands, i)), "choice");
            if (option.correct()) {
                revealed.subscribe(() -> {
                    Styles.mark(row, "right", true);
                    number.setGraphic(new FontIcon(Feather.CHECK));
                });
            }
            getChildren().add(row);
        }
    }

    private static Node tally(ShowOfHands hands, int option) {
        ProgressBar bar = Styles.classed(new ProgressBar(0), "hands");
        bar.setAccessibleText("Share of hands for option " + (option + 1));
        hands.watch(() -> hands.share(option), bar::setProgress);
        HBox tally = new HBox(
                bar,
                Widgets.iconButton(
                        "One hand fewer for option " + (option + 1), Feather.MINUS, () -> hands.add(option, -1)),
                Bound.text(Widgets.plain("", "count"), hands, () -> String.valueOf(hands.count(option))),
                Widgets.iconButton(
                        "One more hand for option " + (option + 1), Feather.PLUS, () -> hands.add(option, 1)));
        return Styles.classed(Widgets.unsqueezed(tally), "tally");
    }
}
