package hangtime.ui.lesson;

import hangtime.study.ExercisePresenter;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** An exercise's place on the page. It holds the workbench, unless that is waiting its turn or is filling the window. */
final class ExerciseView extends StackPane {
    private final ExercisePresenter presenter;
    private final Blocks blocks;

    ExerciseView(ExercisePresenter presenter, Blocks blocks) {
        this.presenter = presenter;
        this.blocks = blocks;
        blocks.lifetime().add(presenter::leave);
        getStyleClass().add("exercise");
        presenter.watch(presenter::isWaiting, waiting -> getChildren().setAll(waiting ? veiled() : workbench()));
    }

    private Node veiled() {
        Node veil = Blocks.veil(
                "Your code comes here when you have passed the step before.",
                "Start from our code",
                this,
                presenter::stopWaiting);
        return Styles.classed(
                Widgets.card(
                        TaskHeading.of("EXERCISE", Feather.CODE, presenter.exercise()),
                        blocks.prose().markdown(presenter.exercise().ask()),
                        veil),
                "brief",
                "measure");
    }

    private Node workbench() {
        return new Workbench(presenter, blocks);
    }
}
