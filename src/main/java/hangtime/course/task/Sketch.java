package hangtime.course.task;

import static java.util.stream.Collectors.joining;

import hangtime.course.quiz.Verdict;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.Arrays;
import java.util.List;

/**
 * Drawing a readout against time. An answer is the values at {@link #POINTS} equally spaced times.
 *
 * @param truth the run's own values at those times
 * @param tolerance the average miss that still counts as right, as a share of the largest true value
 */
public record Sketch(
        String label,
        Unit unit,
        Scale scale,
        double seconds,
        double low,
        double high,
        List<Double> truth,
        double tolerance)
        implements Guess {
    public static final int POINTS = 21;

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.sketch(this);
    }

    public double timeOf(int point) {
        return seconds * point / (POINTS - 1);
    }

    public static String answer(double[] values) {
        return Arrays.stream(values).mapToObj(value -> Numbers.fixed(value, 2)).collect(joining(" "));
    }

    public static double[] read(String answer) {
        String[] words = answer.split(" ", -1);
        if (words.length != POINTS || !Arrays.stream(words).allMatch(word -> word.matches("-?\\d{1,12}(\\.\\d+)?"))) {
            throw new BadInputException("Draw a line right across the graph first.");
        }
        return Arrays.stream(words).mapToDouble(Double::parseDouble).toArray();
    }

    @Override
    public Verdict mark(String answer) {
        double[] drawn = read(answer);
        int worst = 0;
        double total = 0;
        for (int point = 0; point < POINTS; point++) {
            double miss = Math.abs(drawn[point] - truth.get(point));
            total += miss;
            worst = miss > Math.abs(drawn[worst] - truth.get(worst)) ? point : worst;
        }
        double largest = truth.stream().mapToDouble(Math::abs).max().orElse(0);
        String feedback = "On average your line was " + show(total / POINTS) + " from the real one. It was furthest at "
                + Unit.TIME.format(timeOf(worst), scale, 2) + ", where you drew " + show(drawn[worst])
                + " and the run gave "
                + show(truth.get(worst)) + ".";
        return new Verdict(total / POINTS <= tolerance * largest, List.of(feedback), List.of());
    }

    @Override
    public String outcome() {
        return "It goes from **" + show(truth.get(0)) + "** to **" + show(truth.get(POINTS - 1)) + "** in "
                + Unit.TIME.format(seconds, scale, 2) + ".";
    }

    private String show(double value) {
        return unit.format(value, scale, 0);
    }
}
