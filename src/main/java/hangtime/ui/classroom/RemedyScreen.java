package hangtime.ui.classroom;

import hangtime.course.Block;
import hangtime.course.Misconception;
import hangtime.study.SimCardPresenter;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The simulator that answers a wrong idea, unlocked. It names no student and saves nothing, so a room may see it. */
public final class RemedyScreen {
    private final Scroller page = new Scroller();
    private final SimCardPresenter<?> card;
    private final ScreenContext.Navigator navigator;
    private final Button run;

    /** The remedy's block must have a simulator that runs by itself. */
    public RemedyScreen(ScreenContext context, Misconception.Remedy remedy, Lifetime lifetime) {
        navigator = context.navigator();
        ScreenContext room = context.forTheRoom();
        card = room.study().present(remedy.block().simulator().orElseThrow());
        String words = remedy.block() instanceof Block.TaskBlock held
                ? held.task().ask()
                : card.card().caption();
        Node ask = new Prose(room, context.course().lesson(remedy.lesson()), lifetime).markdown(words);
        run = Widgets.unsqueezed(Widgets.button("Run it", Feather.PLAY, card::playOpening, "main"));
        VBox slot = new VBox(
                Widgets.line(Widgets.growing(ask), run),
                new SimView<>(card, remedy.lesson().id(), room, lifetime));
        slot.setMinWidth(0);
        page.blocks().add(Styles.classed(slot, "slot", "wide-slot", "stack"));
    }

    public Node root() {
        return page;
    }

    public void present() {
        navigator.present(card.card().title(), card);
    }

    public void focus() {
        page.applyCss();
        run.requestFocus();
    }
}
