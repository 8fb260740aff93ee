package hangtime.ui.play;

import hangtime.study.play.Card;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A finish, a pause or an error, over the game. */
final class CardView extends VBox {
    private final List<Button> buttons;

    CardView(Card card, Consumer<Card.Choice> chooser) {
        getStyleClass().addAll("card", "play-card");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().add(Widgets.label(card.title(), "play-title"));
        if (!card.figures().isEmpty()) {
            Node[] figures = card.figures().stream().map(CardView::figure).toArray(Node[]::new);
            getChildren().add(Styles.classed(new HBox(figures), "play-row"));
        }
        card.lines().forEach(line -> getChildren().add(Widgets.label(line, "play-line")));
        buttons = card.choices().stream()
                .map(choice -> Widgets.unsqueezed(Widgets.button(choice.label(), () -> chooser.accept(choice))))
                .toList();
        getChildren().add(Styles.classed(new HBox(buttons.toArray(Node[]::new)), "play-row"));
    }

    /** Marks the button that Enter presses. */
    void point(int chosen) {
        buttons.forEach(button -> button.getStyleClass().remove("main"));
        Styles.classed(buttons.get(chosen), "main").requestFocus();
    }

    private static Node figure(Card.Figure figure) {
        Label star = Widgets.plain(figure.starred() ? "★" : "☆", "play-star");
        star.setAccessibleText(figure.starred() ? "Star won" : "No star");
        Styles.mark(star, "won", figure.starred());
        return Styles.classed(
                new VBox(
                        Widgets.plain(figure.label()),
                        Widgets.plain(figure.value(), "play-value"),
                        star,
                        Widgets.plain(figure.starFor(), "aside")),
                "play-figure");
    }
}
