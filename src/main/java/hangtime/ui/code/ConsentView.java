package hangtime.ui.code;

import hangtime.study.ConsentPresenter;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The question of whether to run a course's code. */
public final class ConsentView extends VBox {
    public ConsentView(ConsentPresenter consent) {
        getStyleClass().addAll("callout", "tone-warning", "consent");
        Label heading = Widgets.label("RUN THIS COURSE'S CODE?", Feather.ALERT_TRIANGLE, "kicker");
        Label warning =
                Widgets.label("This course did not come with Hangtime. Running an exercise also runs code by the"
                        + " course's author, which can do anything on this computer that you can. Go on only if"
                        + " you trust whoever gave it to you.");
        Node answers = Widgets.row(
                Widgets.button("Not now", consent::refuse), Widgets.button("I trust this course", consent::agree));
        getChildren().addAll(heading, warning, answers);
        consent.onChange(() -> {
            // A hidden button would pass the focus on to the next control, and the page would scroll there.
            if (isFocusWithin() && !consent.isAsking()) {
                getParent().requestFocus();
            }
            Styles.show(this, consent.isAsking());
            if (consent.isAsking()) {
                Scroller.bringIntoView(this);
            }
        });
    }
}
