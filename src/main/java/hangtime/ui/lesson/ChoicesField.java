package hangtime.ui.lesson;

import hangtime.course.quiz.ChoiceKey;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A question's options: radio buttons where one is right, and tick boxes where several are. */
final class ChoicesField implements AnswerField {
    private record Row(ChoiceKey.Option option, HBox box, ButtonBase button, BooleanProperty chosen) {}

    private final ChoiceKey key;
    private final VBox list = Styles.classed(new VBox(), "choices");
    private final List<Row> rows = new ArrayList<>();

    ChoicesField(ChoiceKey key, Prose prose, Runnable changed) {
        this.key = key;
        ToggleGroup group = new ToggleGroup();
        if (key.several()) {
            list.getChildren().add(Widgets.label("Tick all that apply.", "aside"));
        }
        for (ChoiceKey.Option option : key.options()) {
            Row row = row(option, group);
            row.button().setAccessibleText(prose.words(option.text()));
            row.box().getChildren().addAll(row.button(), Widgets.growing(prose.markdown(option.text())));
            row.box().setOnMouseClicked(event -> {
                if (!row.button().isHover()) {
                    row.button().requestFocus();
                    row.button().fire();
                }
            });
            row.chosen().subscribe((before, chosen) -> {
                Styles.mark(row.box(), "chosen", chosen);
                rows.forEach(any -> List.of("wrong", "right").forEach(mark -> Styles.mark(any.box(), mark, false)));
                changed.run();
            });
            rows.add(row);
            list.getChildren().add(row.box());
        }
    }

    private Row row(ChoiceKey.Option option, ToggleGroup group) {
        HBox box = Styles.classed(new HBox(), "choice");
        if (key.several()) {
            CheckBox tick = new CheckBox();
            return new Row(option, box, tick, tick.selectedProperty());
        }
        RadioButton radio = new RadioButton();
        radio.setToggleGroup(group);
        return new Row(option, box, radio, radio.selectedProperty());
    }

    @Override
    public Node node() {
        return list;
    }

    @Override
    public String answer() {
        return ChoiceKey.answer(
                rows.stream().filter(row -> row.chosen().get()).map(Row::option).toList());
    }

    @Override
    public void showMarked(String answer, boolean correct) {
        showTried(answer, correct);
        rows.forEach(row -> row.button().setDisable(correct));
    }

    /** Shows how an answer went, and leaves every option open. */
    void showTried(String answer, boolean correct) {
        List<ChoiceKey.Option> chosen = key.chosenIn(answer);
        rows.forEach(row -> row.chosen().set(chosen.contains(row.option())));
        for (Row row : rows) {
            Styles.mark(row.box(), "right", correct && row.chosen().get());
            Styles.mark(
                    row.box(),
                    "wrong",
                    row.chosen().get()
                            && !row.option().correct()
                            && row.option().credit().orElse(0) <= 0);
        }
    }

    @Override
    public void focus() {
        rows.get(0).button().requestFocus();
    }

    @Override
    public void lock(String answer) {
        List<ChoiceKey.Option> chosen = key.chosenIn(answer);
        for (Row row : rows) {
            row.chosen().set(chosen.contains(row.option()));
            row.button().setDisable(true);
        }
    }
}
