package hangtime.ui.lesson;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.ui.prose.Prose;
import javafx.scene.Node;

/** The part of a question in which the student gives an answer. */
interface AnswerField {
    Node node();

    /** The answer as it is marked and stored. One that is only half given throws a {@link BadInputException}. */
    String answer();

    /** Shows an answer that has been marked. A right one can no longer be changed. */
    void showMarked(String answer, boolean correct);

    /** Shows an answer that can never be changed, without saying how it went. */
    void lock(String answer);

    void focus();

    static AnswerField of(Key key, Prose prose, Runnable changed, Runnable submit) {
        if (key instanceof ChoiceKey choices) {
            return new ChoicesField(choices, prose, changed);
        } else if (key instanceof MatchKey pairs) {
            return new MatchField(pairs, prose, changed);
        } else if (key instanceof TextKey) {
            return TypedField.forWords(changed, submit);
        }
        return new TypedField(
                key instanceof RangeKey ranges ? ranges.unit() : ((NumberKey) key).unit(), changed, submit);
    }
}
