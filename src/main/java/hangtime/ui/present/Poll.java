package hangtime.ui.present;

import static hangtime.physics.Limits.clamp;

import hangtime.course.quiz.ChoiceKey;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A show of hands on a question's options, drawn as bars. */
final class Poll extends VBox {
    private final ChoiceKey key;
    private final int[] hands;
    private final List<HBox> rows = new ArrayList<>();
    private final List<Runnable> refreshers = new ArrayList<>();

    /** The counts are kept in {@code hands}, so that they are still there when the slide is shown again. */
    Poll(ChoiceKey key, int[] hands, Prose prose) {
        this.key = key;
        this.hands = hands;
        getStyleClass().add("choices");
        for (int i = 0; i < hands.length; i++) {
            rows.add(row(i, prose));
        }
        getChildren().addAll(rows);
        refreshers.forEach(Runnable::run);
    }

    void count(int option, int change) {
        if (option < hands.length) {
            hands[option] = clamp(hands[option] + change, 0, 999);
            refreshers.forEach(Runnable::run);
        }
    }

    void reveal() {
        for (int i = 0; i < hands.length; i++) {
            if (key.options().get(i).correct()) {
                Styles.mark(rows.get(i), "right", true);
                ((Label) rows.get(i).getChildren().get(0)).setGraphic(new FontIcon(Feather.CHECK));
            }
        }
    }

    private HBox row(int option, Prose prose) {
        String number = String.valueOf(option + 1);
        ProgressBar bar = Styles.classed(new ProgressBar(0), "hands");
        bar.setAccessibleText("Share of hands for option " + number);
        Label count = Styles.classed(new Label(), "count");
        refreshers.add(() -> {
            count.setText(String.valueOf(hands[option]));
            bar.setProgress((double) hands[option]
                    / Math.max(1, Arrays.stream(hands).max().orElse(1)));
        });
        Node text = Widgets.growing(prose.markdown(key.options().get(option).text()));
        HBox tally = new HBox(
                bar,
                Widgets.iconButton("One hand fewer for option " + number, Feather.MINUS, () -> count(option, -1)),
                count,
                Widgets.iconButton("One more hand for option " + number, Feather.PLUS, () -> count(option, 1)));
        tally.setMinWidth(USE_PREF_SIZE);
        return Styles.classed(
                new HBox(Styles.classed(new Label(number), "option-number"), text, Styles.classed(tally, "tally")),
                "choice");
    }
}
