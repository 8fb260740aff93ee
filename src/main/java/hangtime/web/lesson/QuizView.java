package hangtime.web.lesson;

import hangtime.classroom.homework.SetAs;
import hangtime.study.QuizPresenter;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.prose.Prose;

/** One question, with its hints, its feedback and its button. */
public final class QuizView {
    private QuizView() {}

    /** The {@code extras} go in the row that holds the question's own buttons. */
    public static Tag of(QuizPresenter quiz, Prose prose, SetAs homework, Tag... extras) {
        Tag card = Widgets.card("quiz");
        Tag action = Widgets.saying(Tag.of("button", "").with("type", "button"), quiz, quiz::action);
        Runnable act = () -> {
            boolean checking = !quiz.isSolved();
            quiz.act();
            if (checking && quiz.showing().answer().feedback().isPresent()) {
                action.reveal();
                // Its choices have just been locked, and the keyboard would be left nowhere.
                if (quiz.isSolved() && card.find(".answer:focus").isEmpty()) {
                    action.focus();
                }
            }
        };
        action.on("click", act);
        quiz.watch(quiz::offersRetake, retake -> action.mark("main", !retake));
        Tag history = TaskParts.history(quiz, quiz::history);
        quiz.watch(
                quiz::showing,
                showing -> card.hold(
                        TaskParts.heading("QUESTION", Icon.HELP_CIRCLE, quiz.quiz(), prose.lesson(), homework),
                        prose.markdown(showing.question().ask()),
                        showing.question().key().accept(new AnswerField(showing.answer(), prose, act)),
                        TaskParts.problem(showing.answer()),
                        TaskParts.hints(showing.hints(), prose),
                        TaskParts.feedback(showing.answer(), prose),
                        Widgets.row(action, TaskParts.hintButton(showing.hints()), history)
                                .add(extras)));
        quiz.onChangeOf(quiz::showing, retake -> card.find("input, select").ifPresent(Tag::focus));
        return card;
    }
}
