package hangtime.ui.code;

import hangtime.course.code.Trouble;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** What stopped a program. A click on a message goes to its place in the code. */
public final class TroubleList extends MeasuredBox {
    public TroubleList(List<Trouble> troubles, Consumer<Trouble> goTo) {
        getStyleClass().add("troubles");
        for (Trouble trouble : troubles) {
            Label line = Widgets.label(trouble.toString(), Feather.ALERT_TRIANGLE, "trouble");
            Widgets.actsAsButton(line, () -> goTo.accept(trouble));
            getChildren().add(line);
        }
    }
}
