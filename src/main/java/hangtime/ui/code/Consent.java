package hangtime.ui.code;

import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Asks once before the code of a course other than the built-in one is run. */
public final class Consent extends VBox {
    private final ScreenContext context;
    private Runnable waiting = () -> {};

    public Consent(ScreenContext context) {
        this.context = context;
        getStyleClass().addAll("callout", "tone-warning", "consent");
        getChildren()
                .addAll(
                        Widgets.label("RUN THIS COURSE'S CODE?", Feather.ALERT_TRIANGLE, "kicker"),
                        Widgets.label(
                                "This course did not come with Hangtime. Running an exercise also runs code by the"
                                        + " course's author, which can do anything on this computer that you can. Go on only if"
                                        + " you trust whoever gave it to you."),
                        Widgets.row(
                                Widgets.button("Not now", this::putAway),
                                Widgets.button("I trust this course", this::agree)));
        Styles.show(this, false);
    }

    /** Does something at once if the student has agreed, and otherwise when they do. */
    public void require(Runnable action) {
        if (context.course().files().origin().isEmpty()
                || context.notebook().preference(key()).isPresent()) {
            putAway();
            action.run();
        } else {
            waiting = action;
            Styles.show(this, true);
            Scroller.bringIntoView(this);
        }
    }

    /** A hidden button would pass the focus on to the next control, and the page would scroll there. */
    private void putAway() {
        if (isFocusWithin()) {
            getParent().requestFocus();
        }
        Styles.show(this, false);
    }

    private void agree() {
        context.notebook().setPreference(key(), "yes");
        require(waiting);
    }

    /** Any course can claim any id, so the agreement is also for where it came from. */
    private String key() {
        return "run-code " + context.course().id() + " "
                + context.course().files().origin().orElseThrow();
    }
}
