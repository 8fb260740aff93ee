package hangtime.ui.lesson;

import hangtime.ui.widgets.Styles;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** A field for a typed number, with its unit beside it. */
final class NumberField implements AnswerField {
    private final TextField field = Styles.classed(new TextField(), "answer");
    private final HBox row;

    NumberField(String unit, Runnable changed, Runnable submit) {
        field.setPromptText("Your answer");
        field.setAccessibleText(unit.isEmpty() ? "Your answer" : "Your answer, in " + unit);
        field.textProperty().subscribe((before, text) -> changed.run());
        field.setOnAction(event -> {
            if (field.isEditable()) {
                submit.run();
            }
        });
        row = Styles.classed(new HBox(field, new Label(unit)), "line");
    }

    /** The same field with room for a phrase. */
    static NumberField forWords(Runnable changed, Runnable submit) {
        NumberField words = new NumberField("", changed, submit);
        words.field.getStyleClass().add("phrase");
        return words;
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public String answer() {
        return field.getText().strip();
    }

    @Override
    public void showMarked(String answer, boolean correct) {
        if (!answer().equals(answer)) {
            field.setText(answer);
        }
        field.setEditable(!correct);
        Styles.mark(field, "success", correct);
    }

    @Override
    public void focus() {
        field.requestFocus();
    }

    @Override
    public void lock(String answer) {
        if (!answer().equals(answer)) {
            field.setText(answer);
        }
        field.setEditable(false);
    }
}
