package hangtime.ui.sim;

import static java.util.Objects.requireNonNull;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import hangtime.engine.Point;
import hangtime.engine.Quantity;
import hangtime.text.BadInputException;
import hangtime.ui.widgets.Columns;
import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A simulator's card: its main buttons, the scene, the controls that the lesson is about, and the instruments. */
public final class SimView<S extends Motion> extends VBox implements FramePulse.Animation {
    private static final int FEW_CONTROLS = 4;

    private final ScreenContext context;
    private final String lesson;
    private final Bench<S> bench;
    private final SceneView<S> scene;
    private final Label problem = Widgets.message("problem");
    private final VBox traySlot = new VBox();
    private @Nullable Panels<S> panels;
    private boolean trayOpen;
    private boolean stale = true;

    /** A run that is saved from this card goes in the journal under {@code lesson}. */
    public SimView(SimCard<S> card, String lesson, ScreenContext context, Lifetime lifetime) {
        this.context = context;
        this.lesson = lesson;
        bench = new Bench<>(card, context.look());
        scene = new SceneView<>(bench, context);
        getStyleClass().add("sim-card");
        setMinWidth(0);
        getChildren().addAll(new MainButtons(bench, this::apply, context.presenting()), problem, scene);
        if (card.autoplay() && !context.look().getValue().reducedMotion()) {
            bench.experiment().launch(card.input());
        }
        context.pulse().afterFirstFrame(() -> addTheRest(lifetime));
    }

    public Bench<S> bench() {
        return bench;
    }

    public void focusScene() {
        scene.requestFocus();
    }

    /** Tells a listener each place in the world that the mouse is pressed on or dragged over. */
    public void onPoint(Consumer<Point> listener) {
        scene.onPoint(listener);
    }

    public void addLayer(SceneLayer layer) {
        scene.addLayer(layer);
    }

    /** Puts controls of a screen's own right under the scene. */
    public void setControls(Node controls) {
        getChildren().add(getChildren().indexOf(scene) + 1, controls);
    }

    public void setTrayOpen(boolean open) {
        trayOpen = open;
        if (open && traySlot.getChildren().isEmpty()) {

            traySlot.getChildren()
                    .add(new Tray<>(
                            bench,
                            bench.card().canBeKept() ? new SaveRunPanel<>(bench, scene, context, lesson) : null));
        }
        Styles.show(traySlot, open);
        bench.changed();
    }

    /** It runs while any of the card is in view, since the plots may be when the scene is not. */
    @Override
    public boolean wantsFrames() {
        return (stale || scene.isGliding() || bench.experiment().isMoving()) && Widgets.isInView(this);
    }

    @Override
    public void frame(long elapsedNanos) {
        stale = false;
        bench.advance(elapsedNanos);
        scene.draw(elapsedNanos);
        requireNonNull(panels).draw();
        if (!bench.experiment().isMoving()) {
            scene.setAccessibleText(bench.card().title() + ". " + bench.description());
        }
    }

    private void addTheRest(Lifetime lifetime) {
        Keys keys = new Keys(bench, scene, this::apply);
        panels = new Panels<>(bench, context, () -> trayOpen);
        getChildren().addAll(panels, footer(keys), traySlot);
        // A long list of controls would push the instruments out of sight of the scene.
        getChildren()
                .add(
                        getChildren().size() - (bench.card().controls().size() > FEW_CONTROLS ? 0 : 2),
                        controlsFor(bench.card().controls()));
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(this::handOverKeyboard));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            // A slider has no use for Space, which would otherwise scroll the page.
            if (event.getCode() == KeyCode.SPACE && event.getTarget() instanceof Slider) {
                event.consume();
                scene.requestFocus();
                scene.fireEvent(event.copyFor(scene, scene));
            }
        });
        scene.setAccessibleText(bench.card().title());
        scene.focusedProperty().subscribe(focused -> Styles.mark(this, "playing", focused));
        Runnable redraw = () -> {
            stale = true;
            context.pulse().wake();
        };
        bench.onChange(redraw);
        bench.onChange(() -> problem.setText(""));
        lifetime.watch(context.look(), look -> redraw.run());
        layoutBoundsProperty().subscribe(redraw);
        // Scrolling, unfolding and resizing can all bring a card into view.
        localToSceneTransformProperty().subscribe(moved -> context.pulse().wake());
        lifetime.add(context.pulse().add(this));
    }

    /** After a click on the card, the scene takes the keyboard so that Space plays. Someone who tabbed keeps their place. */
    private void handOverKeyboard() {
        Node owner = getScene() == null ? null : getScene().getFocusOwner();
        if (!(owner instanceof TextInputControl || owner instanceof TableView)) {
            scene.requestFocus();
        }
    }

    private void apply(Shortcut shortcut) {
        try {
            bench.act(shortcut::applyTo);
        } catch (BadInputException refused) {
            problem.setText(refused.reason());
        }
    }

    public Node controlsFor(List<Parameter<?>> parameters) {
        Columns controls = Styles.classed(new Columns(), "controls");
        for (Parameter<?> parameter : parameters) {
            if (parameter instanceof Quantity quantity) {
                controls.getChildren().add(new QuantityControl(bench, quantity, scene));
            } else {
                controls.getChildren().add(new ChoiceControl<>(bench, parameter));
            }
        }
        Styles.show(controls, !parameters.isEmpty());
        bench.onChange(() -> controls.setDisable(bench.isLocked()));
        return controls;
    }

    private Node footer(Keys keys) {
        Label state = Styles.classed(new Label(), "state");
        FlowPane hints = Widgets.growing(Styles.classed(Widgets.row(state), "key-hints"));
        for (Map.Entry<String, String> hint : keys.hints()) {
            Label label = new Label(hint.getValue(), Styles.classed(new Label(hint.getKey()), "key"));
            bench.onChange(() -> Styles.show(label, !bench.isLocked()));
            hints.getChildren().add(label);
        }
        ToggleButton instruments =
                Styles.classed(new ToggleButton("Instruments", new FontIcon(Feather.ACTIVITY)), "small", "quiet");
        instruments.setMinWidth(USE_PREF_SIZE);
        instruments.setOnAction(event -> {
            setTrayOpen(instruments.isSelected());
            if (trayOpen) {
                Scroller.bringIntoView(traySlot);
            }
        });
        Runnable refresh = () -> {
            state.setText(
                    bench.isLocked()
                            ? bench.whyLocked()
                            : scene.isFocused() ? "Keyboard on:" : "Click the scene, then:");
            instruments.setSelected(trayOpen);
            instruments.setDisable(bench.isLocked());
        };
        scene.focusedProperty().subscribe(refresh);
        bench.onChange(refresh);
        return Styles.classed(new HBox(hints, instruments), "sim-foot");
    }
}
