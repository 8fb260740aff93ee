package hangtime.study;

import static hangtime.physics.Limits.clamp;

import hangtime.course.task.Sketch;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** A prediction made by drawing on a graph, with a pointer or with keys. A point that is not drawn yet is NaN. */
public final class SketchPresenter {
    private static final int NUDGES = 40;
    private static final int LAST = Sketch.POINTS - 1;

    private final Sketch sketch;
    private final AnswerPresenter answer;
    private final double[] drawn;
    private int cursor;

    public SketchPresenter(Sketch sketch, AnswerPresenter answer) {
        this.sketch = sketch;
        this.answer = answer;
        drawn = answer.text().isEmpty()
                ? DoubleStream.generate(() -> Double.NaN).limit(Sketch.POINTS).toArray()
                : Sketch.read(answer.text());
    }

    public double[] values() {
        return answer.isLocked() && !answer.text().isEmpty() ? Sketch.read(answer.text()) : drawn.clone();
    }

    public double cursorTime() {
        return sketch.timeOf(cursor);
    }

    public double cursorValue() {
        return Double.isNaN(drawn[cursor]) ? 0 : drawn[cursor];
    }

    /** With {@code joined}, the line runs there from where the pen was. */
    public void pointAt(double seconds, double value, boolean joined) {
        drawTo((int) Math.round(seconds / sketch.seconds() * LAST), value, joined);
    }

    /** Moves the pen one notch up for 1, or down for -1. */
    public void nudge(int direction) {
        drawTo(cursor, cursorValue() + direction * (sketch.high() - sketch.low()) / NUDGES, true);
    }

    /** Moves the pen to the next point for 1, or the one before for -1. It draws level where nothing is drawn. */
    public void move(int direction) {
        int next = clamp(cursor + direction, 0, LAST);
        drawTo(next, Double.isNaN(drawn[next]) ? cursorValue() : drawn[next], true);
    }

    private void drawTo(int point, double value, boolean joined) {
        if (answer.isLocked()) {
            return;
        }
        int to = clamp(point, 0, LAST);
        double end = clamp(value, sketch.low(), sketch.high());
        double start = cursorValue();
        for (int i = Math.min(cursor, to); joined && to != cursor && i <= Math.max(cursor, to); i++) {
            drawn[i] = start + (end - start) * (i - cursor) / (to - cursor);
        }
        drawn[to] = end;
        cursor = to;
        answer.replace(whole());
    }

    /** A hand rarely starts and stops right at the edges, so a small gap at either end is filled. */
    private String whole() {
        double[] line = drawn.clone();
        for (int left = 1, right = LAST - 1; left >= 0; left--, right++) {
            line[left] = Double.isNaN(line[left]) ? 2 * line[left + 1] - line[left + 2] : line[left];
            line[right] = Double.isNaN(line[right]) ? 2 * line[right - 1] - line[right - 2] : line[right];
        }
        return Arrays.stream(line).anyMatch(Double::isNaN) ? "" : Sketch.answer(line);
    }
}
