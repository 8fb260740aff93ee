package hangtime.ui.sim;

import hangtime.study.ControlHelp;
import hangtime.study.Tunable;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.stage.PopupWindow;
import javafx.util.Subscription;

/** Has a control explain itself, on the screen and to a screen reader. */
final class Explained {
    private final Region control;
    private final ControlHelp.Line line;
    private Subscription tip = Subscription.EMPTY;

    private Explained(Region control, ControlHelp.Line line) {
        this.control = control;
        this.line = line;
    }

    /** The {@code parts} are whatever takes the focus inside the control. */
    static <T extends Region> T by(Tunable presenter, ControlHelp.Line line, T control, Node... parts) {
        ControlHelp help = presenter.help();
        control.setAccessibleHelp(line.text());
        List.of(parts).forEach(part -> part.setAccessibleHelp(line.text()));
        List.of(control.hoverProperty(), control.focusWithinProperty())
                .forEach(reached -> reached.subscribe((before, now) -> {
                    if (now) {
                        help.enter(line);
                    } else {
                        help.leave(line);
                    }
                }));
        help.onChangeOf(() -> help.showsByItsControl(line), new Explained(control, line)::showTip);
        return control;
    }

    private void showTip(boolean shown) {
        tip.unsubscribe();
        if (shown && Widgets.isInView(control)) {
            Tooltip words = new Tooltip(line.text());
            words.getStyleClass().add("control-tip");
            words.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
            words.setConsumeAutoHidingEvents(false);
            Point2D corner = control.localToScreen(0, 0);
            words.show(control, corner.getX(), corner.getY());
            // It would be left hanging in the air when the page scrolls.
            tip = control.localToSceneTransformProperty().subscribe(words::hide).and(words::hide);
        }
    }
}
