package hangtime.ui.lesson;

import hangtime.study.AnswerPresenter;
import hangtime.study.Feedback;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The coloured box that says how an answer went. */
public final class FeedbackView extends MeasuredBox {
    FeedbackView(Feedback feedback, Prose prose) {
        getStyleClass().add("feedback");
        show(feedback, prose);
    }

    /** One that comes and goes with what is said about an answer. */
    public FeedbackView(AnswerPresenter answer, Prose prose) {
        getStyleClass().add("feedback");
        answer.watch(answer::feedback, feedback -> {
            getChildren().clear();
            feedback.ifPresent(said -> show(said, prose));
            Styles.show(this, feedback.isPresent());
        });
    }

    private void show(Feedback feedback, Prose prose) {
        Feather icon = switch (feedback.tone()) {
            case GOOD -> Feather.CHECK_CIRCLE;
            case BAD -> Feather.X_CIRCLE;
            case NEUTRAL -> Feather.INFO;
        };
        getChildren().add(Widgets.label(feedback.heading(), icon, "verdict"));
        feedback.paragraphs().forEach(paragraph -> getChildren().add(prose.markdown(paragraph)));
        Styles.mark(this, "good", feedback.tone() == Feedback.Tone.GOOD);
        Styles.mark(this, "neutral", feedback.tone() == Feedback.Tone.NEUTRAL);
    }
}
