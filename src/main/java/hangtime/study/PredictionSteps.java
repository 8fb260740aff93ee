package hangtime.study;

import static hangtime.study.TaskSteps.with;

import hangtime.course.SlideSpace;
import hangtime.course.task.Guess;
import hangtime.course.task.Prediction;
import hangtime.course.task.Sketch;
import hangtime.study.SlideContent.Ask;
import hangtime.study.SlideContent.Note;
import hangtime.study.SlideContent.Options;
import hangtime.study.SlideContent.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A prediction for a room: the question, the run, the outcome, and then the card's other buttons. */
final class PredictionSteps {
    private final Prediction prediction;
    private final TaskSteps task;
    private final LiveCard card;

    /** The class's sketch or marker, which is locked while its card is not. */
    private AnswerPresenter guess = new AnswerPresenter();

    private Optional<MarkerPresenter> marker = Optional.empty();

    PredictionSteps(Prediction prediction, TaskSteps task) {
        this.prediction = prediction;
        this.task = task;
        card = task.share(prediction.sim(), this::lockedCard);
    }

    List<SlideStep> steps() {
        List<SlideStep> steps = new ArrayList<>(task.introducing(card, "Ask for predictions", this::question));
        steps.add(new SlideStep("Run it", card::open, () -> content(asked(List.of(), hasRoomForPoll()), false)));
        steps.add(new SlideStep("Show what happened", this::outcome));
        steps.addAll(card.otherButtons(this::outcome));
        return steps;
    }

    private SimCardPresenter<?> lockedCard() {
        SimCardPresenter<?> sim = task.deck().context().present(prediction, false);
        AnswerPresenter next = new AnswerPresenter();
        next.enter(guess.text());
        guess = next;
        sim.onChangeOf(sim::isLocked, unlocked -> next.lock());
        // Without the marker, the camera would frame the answer.
        if (prediction.guess() instanceof Guess.Amount amount && amount.marker() != null) {
            marker = Optional.of(new MarkerPresenter(amount.marker(), sim, next, "we think: "));
            sim.onChangeOf(sim::isLocked, unlocked -> {
                if (next.text().isEmpty()) {
                    sim.setGuides(List.of());
                }
            });
        }
        return sim;
    }

    /** A sketch has the whole slide until it is run. */
    private SlideContent question(List<Piece> leadIn) {
        SlideContent content = content(asked(leadIn, true), false);
        return content.graph().isPresent()
                ? new SlideContent(content.pieces(), Optional.empty(), content.graph(), marker)
                : content;
    }

    private List<Piece> asked(List<Piece> leadIn, boolean withPoll) {
        List<Piece> asked = with(leadIn, new Ask("PREDICT", prediction.ask()));
        return withPoll && prediction.guess() instanceof Guess.Choose choose
                ? with(asked, task.poll(prediction, choose.key(), false))
                : asked;
    }

    private SlideContent outcome() {
        List<Piece> pieces = new ArrayList<>();
        List<String> said = new ArrayList<>();
        if (prediction.guess() instanceof Guess.Choose choose) {
            Options poll = task.poll(prediction, choose.key(), true);
            List<Integer> shown = poll.shown().stream()
                    .filter(option -> hasRoomForPoll()
                            || choose.key().options().get(option).correct())
                    .toList();
            pieces.add(new Options(poll.key(), shown, poll.hands(), true));
            said.addAll(choose.key().announcement());
        } else {
            pieces.addAll(asked(List.of(), false));
            said.add(prediction.guess().outcome());
        }
        said.add(prediction.why());
        return content(with(pieces, Note.of(Feedback.Tone.GOOD, "", said)), true);
    }

    private boolean hasRoomForPoll() {
        return !SlideSpace.hasPanels(prediction.sim());
    }

    private SlideContent content(List<Piece> pieces, boolean over) {
        SimCardPresenter<?> sim = card.sim();
        return new SlideContent(
                pieces,
                Optional.of(sim),
                prediction.guess() instanceof Sketch sketch
                        ? Optional.of(new SlideContent.Graph(sketch, guess, sim, over))
                        : Optional.empty(),
                marker);
    }
}
