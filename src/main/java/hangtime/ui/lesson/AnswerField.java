package hangtime.ui.lesson;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.NumberKey;
import hangtime.ui.prose.Prose;
import javafx.scene.Node;

/** The part of a question in which the student gives an answer. */
interface AnswerField {
    Node node();

    /** The answer as it is marked and stored. */
    String answer();

    /** Shows an answer that has been marked. A right one can no longer be changed. */
    void showMarked(String answer, boolean correct);

    /** Shows an answer that can never be changed, without saying how it went. */
    void lock(String answer);

    void focus();

    static AnswerField of(Key key, Prose prose, Runnable changed, Runnable submit) {
        return key instanceof ChoiceKey choices
                ? new ChoicesField(choices, prose, changed)
                : new NumberField(((NumberKey) key).unit(), changed, submit);
    }
}
