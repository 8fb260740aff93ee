package hangtime.ui.widgets;

import hangtime.study.Presenter;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;

/** Widgets that follow a presenter. */
public final class Bound {
    private Bound() {}

    /** A line that takes no room while it is empty. */
    public static Label message(Presenter presenter, Supplier<String> text, String... classes) {
        return text(Widgets.message(classes), presenter, text);
    }

    public static <T extends Labeled> T text(T control, Presenter presenter, Supplier<String> text) {
        presenter.watch(text, control::setText);
        return control;
    }

    public static <T extends Node> T shown(T node, Presenter presenter, Supplier<Boolean> shown) {
        presenter.watch(shown, now -> Styles.show(node, now));
        return node;
    }
}
