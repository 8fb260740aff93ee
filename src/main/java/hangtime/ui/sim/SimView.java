package hangtime.ui.sim;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.engine.BadInputException;
import hangtime.engine.Choice;
import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import hangtime.engine.Quantity;
import hangtime.ui.widgets.Columns;
import hangtime.ui.widgets.Desk;
import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A simulator's card: its main buttons, the scene, and the controls that the lesson is about. */
public final class SimView<S extends Motion> extends VBox implements FramePulse.Animation {
    private final Bench<S> bench;
    private final SceneView<S> scene;
    private final Label problem = Widgets.message("problem");

    public SimView(SimCard<S> card, Desk desk, Lifetime lifetime) {
        bench = new Bench<>(card);
        scene = new SceneView<>(bench, desk.look());
        scene.setAccessibleText(card.title());
        Keys keys = new Keys(bench, scene, this::apply);
        getStyleClass().add("sim-card");
        setMinWidth(0);
        getChildren().addAll(buttons(), problem, scene);
        desk.pulse().afterFirstFrame(() -> getChildren().addAll(controls(card.controls()), keyHints(keys)));

        scene.focusedProperty().subscribe(focused -> Styles.mark(this, "playing", focused));
        Runnable redraw = () -> {
            scene.invalidate();
            desk.pulse().wake();
        };
        bench.onChange(redraw);
        bench.onChange(() -> problem.setText(""));
        lifetime.watch(desk.look(), look -> redraw.run());
        // Scrolling, unfolding and resizing can all bring a scene into view.
        scene.localToSceneTransformProperty().subscribe(moved -> desk.pulse().wake());
        lifetime.add(desk.pulse().add(this));
        if (card.autoplay()) {
            bench.act(experiment -> experiment.launch(card.input()));
        }
    }

    public Bench<S> bench() {
        return bench;
    }

    @Override
    public boolean wantsFrames() {
        return (scene.needsDrawing() || bench.experiment().isMoving()) && scene.isInView();
    }

    @Override
    public void frame(long elapsedNanos) {
        bench.experiment().advance(elapsedNanos);
        scene.draw(elapsedNanos);
    }

    private Node buttons() {
        SimCard<S> card = bench.card();
        FlowPane row = Widgets.growing(Widgets.row());
        for (Shortcut shortcut : card.buttons()) {
            Button button = handingOver(Widgets.button(shortcut.label(), () -> apply(shortcut), "shortcut"));
            bench.onChange(() -> Styles.mark(
                    button, "in-force", shortcut.isInForce(bench.experiment().settings())));
            row.getChildren().add(button);
        }
        HBox bar = Styles.classed(new HBox(row), "sim-bar");
        if (card.spec().isPlayed()) {
            row.getChildren().add(handingOver(Widgets.button("Reset", Feather.ROTATE_CCW, bench::restart, "quiet")));
            bar.getChildren().add(new Pad(bench, scene));
        } else {
            Button clear =
                    Widgets.button("Clear trails", Feather.TRASH_2, () -> bench.act(Experiment::clearTrails), "quiet");
            bench.onChange(() -> clear.setVisible(!bench.experiment().trails().isEmpty()));
            clear.setMinWidth(USE_PREF_SIZE);
            row.getChildren()
                    .add(handingOver(Widgets.button(card.spec().verb(), Feather.PLAY, bench::restart, "main")));
            bar.getChildren().add(handingOver(clear));
        }
        return bar;
    }

    /** After a click the scene takes the keyboard, so that Space plays. Someone who tabbed here keeps their place. */
    private Button handingOver(Button button) {
        button.setOnMouseClicked(event -> scene.requestFocus());
        return button;
    }

    private void apply(Shortcut shortcut) {
        try {
            bench.act(shortcut::applyTo);
        } catch (BadInputException refused) {
            problem.setText(refused.reason());
        }
    }

    private Node controls(List<Parameter<?>> parameters) {
        Columns controls = Styles.classed(new Columns(), "controls");
        for (Parameter<?> parameter : parameters) {
            if (parameter instanceof Quantity quantity) {
                controls.getChildren().add(new QuantityControl(bench, quantity));
            } else if (parameter instanceof Choice<?> choice) {
                controls.getChildren().add(new ChoiceControl<>(bench, choice));
            }
        }
        Styles.show(controls, !parameters.isEmpty());
        return controls;
    }

    private Node keyHints(Keys keys) {
        Label state = Styles.classed(new Label(), "state");
        scene.focusedProperty()
                .subscribe(focused -> state.setText(focused ? "Keyboard on:" : "Click the scene, then:"));
        FlowPane hints = Styles.classed(Widgets.row(state), "key-hints");
        for (Map.Entry<String, String> hint : keys.hints()) {
            hints.getChildren().add(new Label(hint.getValue(), Styles.classed(new Label(hint.getKey()), "key")));
        }
        return hints;
    }
}
