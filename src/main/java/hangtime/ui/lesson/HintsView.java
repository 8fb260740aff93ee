package hangtime.ui.lesson;

import hangtime.study.HintsPresenter;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The hints that have been given, and the button that asks for the next. */
record HintsView(HintsPresenter hints, Prose prose) {
    Node box() {
        VBox box = Styles.classed(new MeasuredBox(), "stack", "callout", "tone-hint");
        hints.watch(hints::shown, shown -> {
            box.getChildren().setAll(shown.stream().map(prose::markdown).toList());
            Styles.show(box, !shown.isEmpty());
        });
        hints.onChangeOf(hints::shown, shown -> {
            if (!shown.isEmpty()) {
                Scroller.bringIntoView(box);
            }
        });
        return box;
    }

    Node button() {
        Button button = Widgets.button("", Feather.HELP_CIRCLE, hints::next, "quiet");
        return Bound.shown(Bound.text(button, hints, hints::offer), hints, hints::hasAny);
    }
}
