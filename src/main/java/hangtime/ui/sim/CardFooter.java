package hangtime.ui.sim;

import hangtime.study.CardKeys;
import hangtime.study.ControlHelp;
import hangtime.study.SimCardPresenter;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The one line at the foot of a card: its keys or what a control does, and the buttons for its sound and instruments. */
final class CardFooter extends HBox {
    private final HBox hints = Styles.classed(new HintRow(), "key-hints");
    private final Label name = Widgets.unsqueezed(Widgets.plain("", "name"));
    private final Label meaning = Widgets.plain("", "meaning");
    private final HBox help = Styles.classed(new HBox(new FontIcon(Feather.INFO), name, meaning), "control-help");
    private final ToggleButton instruments =
            Styles.classed(new ToggleButton("Instruments", new FontIcon(Feather.ACTIVITY)), "small", "quiet");

    private final Node sound;
    private final boolean hasSounds;

    CardFooter(SimCardPresenter<?> presenter, CardKeys keys, Node scene, Node sound, Node tray) {
        this.sound = sound;
        hasSounds = presenter.hasSounds();
        Label state = Widgets.plain("", "state");
        hints.getChildren().add(state);
        for (CardKeys.Hint hint : keys.hints()) {
            HBox caps = Styles.classed(new HBox(), "caps");
            hint.keys().forEach(key -> caps.getChildren().add(Widgets.plain(key, "key")));
            hints.getChildren()
                    .add(Bound.shown(new Label(hint.action(), caps), presenter, () -> !presenter.isLocked()));
        }
        instruments.setOnAction(event -> {
            presenter.setTrayOpen(instruments.isSelected());
            if (presenter.isTrayOpen()) {
                Scroller.bringIntoView(tray);
            }
        });
        Runnable refresh = () -> {
            state.setText(
                    presenter.isLocked()
                            ? presenter.whyLocked()
                            : scene.isFocused() ? "Keyboard on:" : "Click the scene, then:");
            instruments.setSelected(presenter.isTrayOpen());
            instruments.setDisable(presenter.isLocked());
        };
        scene.focusedProperty().subscribe(refresh);
        presenter.onChange(refresh);
        presenter.help().watch(presenter.help()::shown, this::explain);
        presenter.help().setFootInView(this::isInView);
        // Both always take their room, so that the foot keeps its height whichever shows.
        StackPane words = Widgets.growing(new StackPane(hints, help));
        words.setMinWidth(0);
        words.setPrefWidth(0);
        help.setMinWidth(0);
        getStyleClass().add("sim-foot");
        getChildren().addAll(words, sound, Widgets.unsqueezed(instruments));
    }

    /** On a narrow card the control's name gives way to its line, then the word on the button, and then the sound. */
    private void explain(Optional<ControlHelp.Line> line) {
        hints.setVisible(line.isEmpty());
        help.setVisible(line.isPresent());
        name.setText(line.map(ControlHelp.Line::name).orElse(""));
        meaning.setText(line.map(ControlHelp.Line::text).orElse(""));
        instruments.setContentDisplay(ContentDisplay.LEFT);
        Styles.show(name, true);
        Styles.show(sound, hasSounds);

        if (line.isPresent() && isCrowded()) {
            Styles.show(name, false);
            instruments.setContentDisplay(isCrowded() ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.LEFT);
            Styles.show(sound, hasSounds && !isCrowded());
        }
    }

    private boolean isInView() {
        Bounds line = meaning.localToScene(meaning.getLayoutBounds());
        return Widgets.isInView(this)
                && Widgets.outwardFrom(this)
                        .filter(ScrollPane.class::isInstance)
                        .allMatch(page -> page.localToScene(page.getLayoutBounds())
                                .contains(line.getMinX(), line.getMinY(), 1, line.getHeight()));
    }

    private boolean isCrowded() {
        double buttons = instruments.prefWidth(-1) + (hasSounds ? sound.prefWidth(-1) : 0);
        return help.prefWidth(-1) + buttons + snappedRightInset() > getWidth();
    }

    /** A row that leaves out whatever does not fit, from its end. */
    private static final class HintRow extends HBox {
        HintRow() {
            setMinWidth(0);
        }

        @Override
        protected void layoutChildren() {
            double x = snappedLeftInset();
            for (Node hint : getManagedChildren()) {
                double room = getWidth() - x;
                double width = snapSizeX(hint.prefWidth(-1));
                hint.setVisible(width <= room || x == snappedLeftInset());
                layoutInArea(hint, x, 0, Math.min(width, room), getHeight(), 0, HPos.LEFT, VPos.CENTER);
                x += width + getSpacing();
            }
        }
    }
}
