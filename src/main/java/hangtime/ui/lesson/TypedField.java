package hangtime.ui.lesson;

import hangtime.ui.widgets.Styles;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** A field for a typed answer: a number with its unit beside it, or a phrase. */
final class TypedField implements AnswerField {
    private final TextField field = Styles.classed(new TextField(), "answer");
    private final HBox row;

    TypedField(String unit, Runnable changed, Runnable submit) {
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
    static TypedField forWords(Runnable changed, Runnable submit) {
        TypedField words = new TypedField("", changed, submit);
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
        fill(answer, correct);
        Styles.mark(field, "success", correct);
    }

    @Override
    public void focus() {
        field.requestFocus();
    }

    @Override
    public void lock(String answer) {
        fill(answer, true);
    }

    private void fill(String answer, boolean locked) {
        // Setting the same text again would move the caret.
        if (!answer().equals(answer)) {
            field.setText(answer);
        }
        field.setEditable(!locked);
    }
}
