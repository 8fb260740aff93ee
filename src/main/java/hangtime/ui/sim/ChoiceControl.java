package hangtime.ui.sim;

import hangtime.engine.Assignment;
import hangtime.engine.Parameter;
import hangtime.study.ControlHelp.Line;
import hangtime.study.SimCardPresenter;
import hangtime.text.BadInputException;
import hangtime.text.Scale;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** A row of options, of which one is in force. */
final class ChoiceControl<T> extends VBox {
    ChoiceControl(SimCardPresenter<?> presenter, Parameter<T> choice) {
        Label problem = Widgets.message("problem");
        FlowPane options = Widgets.growing(Widgets.row());
        for (T option : choice.options()) {
            ToggleButton button = Widgets.toggle(choice.show(option, Scale.PIXELS));
            Runnable refresh = () -> button.setSelected(
                    presenter.experiment().settings().get(choice).equals(option));
            button.setAccessibleText(choice.label() + ": " + button.getText());
            button.setOnAction(event -> {
                try {
                    presenter.act(experiment -> experiment.change(List.of(new Assignment<>(choice, option))));
                } catch (BadInputException refused) {
                    problem.setText(refused.reason());
                    refresh.run();
                }
            });
            presenter.onChange(refresh);
            options.getChildren().add(button);
        }
        presenter.onChange(() -> problem.setText(""));
        Explained.by(presenter, Line.of(choice), this, options.getChildren().toArray(Node[]::new));
        getStyleClass().add("control");
        getChildren().addAll(Widgets.line(Widgets.label(choice.label(), "name"), options), problem);
    }
}
