package hangtime.ui.lesson;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.study.AnswerPresenter;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import javafx.scene.Node;

/** The part of a question in which the student gives an answer. */
public final class AnswerField {
    private AnswerField() {}

    /** Enter in a typed answer, or on a choice, runs {@code submit}. The node hands the focus on to its first control. */
    public static Node of(Key key, AnswerPresenter answer, Prose prose, Runnable submit) {
        return key.accept(new Key.Visitor<>() {
            @Override
            public Node choice(ChoiceKey choices) {
                return new ChoicesField(choices, answer, prose).submittedBy(submit);
            }

            @Override
            public Node number(NumberKey number) {
                return TypedField.forNumber(number.unit(), answer, submit);
            }

            @Override
            public Node range(RangeKey ranges) {
                return TypedField.forNumber(ranges.unit(), answer, submit);
            }

            @Override
            public Node text(TextKey words) {
                return new TypedField("", answer, submit, "phrase");
            }

            @Override
            public Node match(MatchKey pairs) {
                return new MatchField(pairs, answer, prose);
            }
        });
    }

    static void showMark(Node part, AnswerPresenter.Mark mark) {
        Styles.mark(part, "right", mark == AnswerPresenter.Mark.RIGHT);
        Styles.mark(part, "wrong", mark == AnswerPresenter.Mark.WRONG);
    }
}
