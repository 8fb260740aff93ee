package hangtime.ui.studio;

import hangtime.engine.Parameter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The jumper's controls, a group at a time, as a designer thinks of them. */
final class TuningTabs extends VBox {
    private static final List<Map.Entry<String, List<Parameter<?>>>> GROUPS = List.of(
            Map.entry(
                    "Rise",
                    List.of(
                            JumperSpec.JUMP_HEIGHT,
                            JumperSpec.APEX_TIME,
                            JumperSpec.JUMP_CUT,
                            JumperSpec.HOLD_TIME,
                            JumperSpec.RISE_DRAG)),
            Map.entry(
                    "Fall",
                    List.of(
                            JumperSpec.FALL_MULTIPLIER,
                            JumperSpec.MAX_FALL,
                            JumperSpec.HANG_SPEED,
                            JumperSpec.HANG_MULTIPLIER)),
            Map.entry(
                    "Run",
                    List.of(JumperSpec.RUN_SPEED, JumperSpec.RUN_ACCEL, JumperSpec.RUN_DRAG, JumperSpec.FALL_DRAG)),
            Map.entry(
                    "Forgiveness",
                    List.of(
                            JumperSpec.COYOTE_TIME,
                            JumperSpec.BUFFER_TIME,
                            JumperSpec.AIR_JUMPS,
                            JumperSpec.AIR_JUMP_SCALE,
                            JumperSpec.RECHARGE)),
            Map.entry(
                    "More",
                    List.of(
                            JumperSpec.GRAVITY,
                            JumperSpec.JUMP_SPEED,
                            JumperSpec.CEILING,
                            JumperSpec.LANDING,
                            JumperSpec.FAULT)));

    TuningTabs(SimView<?> view) {
        ToggleGroup group = new ToggleGroup();
        FlowPane tabs = Styles.classed(Widgets.row(), "tuning-tabs");
        getChildren().add(tabs);
        for (Map.Entry<String, List<Parameter<?>>> each : GROUPS) {
            ToggleButton tab = Widgets.toggle(each.getKey(), "quiet");
            Node controls = view.controlsFor(each.getValue());
            tab.setToggleGroup(group);
            tab.setOnAction(event -> tab.setSelected(true));
            tab.selectedProperty().subscribe(chosen -> Styles.show(controls, chosen));
            tabs.getChildren().add(tab);
            getChildren().add(controls);
        }
        group.selectToggle(group.getToggles().get(0));
    }
}
