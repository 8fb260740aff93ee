package hangtime.study;

import hangtime.course.task.Guess;
import hangtime.engine.Point;
import hangtime.text.Numbers;
import hangtime.text.TypedNumber;
import hangtime.text.Unit;

/** A prediction made by placing a line or a flag in the scene. Lengths are in px. */
public final class MarkerPresenter {

    private final Guess.Marker marker;
    private final SimCardPresenter<?> sim;
    private final AnswerPresenter answer;

    /** Once the marker has been placed, its label begins with {@code whose}. */
    public MarkerPresenter(Guess.Marker marker, SimCardPresenter<?> sim, AnswerPresenter answer, String whose) {
        this.marker = marker;
        this.sim = sim;
        this.answer = answer;

        answer.watch(
                answer::text,
                text -> sim.setGuides(marker.guides(sim.card(), value(), text.isEmpty() ? "drag me: " : whose)));
    }

    public double value() {
        return answer.text().isEmpty()
                ? 0
                : Math.rint(Unit.LENGTH.fromScale(
                        TypedNumber.parse(
                                answer.text(), Unit.LENGTH.symbol(sim.card().scale())),
                        sim.card().scale()));
    }

    public String reading() {
        return Unit.LENGTH.format(value(), sim.card().scale());
    }

    public void place(double length) {
        answer.enter(
                Numbers.exact(Unit.LENGTH.toScale(Math.rint(length), sim.card().scale())));
    }

    public void pointAt(Point place) {
        place(marker.valueAt(sim.card(), place));
    }
}
