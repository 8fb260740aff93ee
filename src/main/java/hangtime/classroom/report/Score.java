package hangtime.classroom.report;

import java.util.OptionalLong;

/**
 * How far a student has got with some tasks.
 *
 * @param tried the tasks of any kind that they have answered or written something for
 * @param marked how many of the tasks carry a mark
 * @param first the credit that their first answers to those earn
 * @param best the credit that their best answers earn
 */
public record Score(int tried, int tasks, int marked, double first, double best) {
    static final Score NONE = new Score(0, 0, 0, 0, 0);

    Score plus(Score other) {
        return new Score(
                tried + other.tried,
                tasks + other.tasks,
                marked + other.marked,
                first + other.first,
                best + other.best);
    }

    /** Out of all that carry a mark, answered or not. It is absent where nothing does. */
    public OptionalLong firstPercent() {
        return percent(first);
    }

    public OptionalLong bestPercent() {
        return percent(best);
    }

    public String describe() {
        return tried + " of " + tasks + " tried" + (marked == 0 ? "" : ", " + marks());
    }

    public String marks() {
        return marked == 0
                ? ""
                : firstPercent().getAsLong() + "% first, " + bestPercent().getAsLong() + "% best";
    }

    private OptionalLong percent(double credit) {
        return marked == 0 ? OptionalLong.empty() : OptionalLong.of(Math.round(100 * credit / marked));
    }
}
