package hangtime.ui.present;

import hangtime.course.quiz.ChoiceKey;
import hangtime.study.ShowOfHands;
import hangtime.study.SlideContent;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A show of hands on a question's options. Each option's bar grows along its foot. */
final class Poll extends VBox {
    Poll(SlideContent.Options poll, Pieces pieces) {
        getStyleClass().add("poll");
        ChoiceKey key = poll.key();
        ShowOfHands hands = poll.hands();
        pieces.prose()
                .direct(this, key.options().stream().map(ChoiceKey.Option::text).toList());
        for (int i : poll.shown()) {
            ChoiceKey.Option option = key.options().get(i);
            boolean right = poll.marked() && option.correct();
            Label number = Widgets.plain(String.valueOf(i + 1), "option-number");
            number.setGraphic(right ? new FontIcon(Feather.CHECK) : null);
            ProgressBar bar = Styles.classed(new ProgressBar(0), "hands");
            bar.setAccessibleText("Share of hands for option %d".formatted(i + 1));
            hands.watch(() -> hands.share(i), bar::setProgress);
            HBox words = new HBox(number, Widgets.growing(pieces.markdown(option.text())), tally(hands, i));
            StackPane row = Styles.classed(new StackPane(bar, Styles.classed(words, "option-words")), "option");
            Styles.mark(row, "right", right);
            getChildren().add(row);
        }
    }

    private static Node tally(ShowOfHands hands, int option) {
        HBox tally = new HBox(
                Widgets.iconButton(
                        "One hand fewer for option " + (option + 1), Feather.MINUS, () -> hands.add(option, -1)),
                Bound.text(Widgets.plain("", "count"), hands, () -> String.valueOf(hands.count(option))),
                Widgets.iconButton(
                        "One more hand for option " + (option + 1), Feather.PLUS, () -> hands.add(option, 1)));
        return Styles.classed(Widgets.unsqueezed(tally), "tally");
    }
}
