package hangtime.study;

import hangtime.course.task.Sketch;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A student who means to draw a line, and does so as well as a mouse or the arrow keys let them. */
public record Hand(Sketch sketch, DoubleUnaryOperator meant) {
    /** The graph is this many pixels high at the usual text size. */
    private static final double PIXELS = 164;

    private static final int SEEDS = 25;
    private static final int LAST = Sketch.POINTS - 1;

    public static Hand through(Sketch sketch, List<Double> values) {
        return new Hand(sketch, time -> {
            double place = time / sketch.seconds() * LAST;
            int before = Math.min((int) place, LAST - 1);
            return values.get(before) + (place - before) * (values.get(before + 1) - values.get(before));
        });
    }

    public String clean() {
        return Sketch.answer(IntStream.rangeClosed(0, LAST)
                .mapToDouble(point -> sketch.onGraph(meant.applyAsDouble(sketch.timeOf(point))))
                .toArray());
    }

    /** The clean line, and then seeded shaky ones by mouse and by keyboard. */
    public List<String> drawings() {
        return Stream.concat(
                        Stream.of(clean()),
                        new Random(1)
                                .longs(SEEDS)
                                .mapToObj(Random::new)
                                .flatMap(luck -> Stream.of(byMouse(luck), byKeys(luck))))
                .toList();
    }

    /** Up to 4% too big or small, drifting 2 px either way, jittering 1.5 px, and falling short of both edges. */
    private String byMouse(Random luck) {
        AnswerPresenter answer = new AnswerPresenter();
        SketchPresenter pad = new SketchPresenter(sketch, answer);
        double pixel = (sketch.high() - sketch.low()) / PIXELS;
        double size = luck.nextDouble(0.96, 1.04);
        double waves = luck.nextDouble(0.5, 3);
        double phase = luck.nextDouble();
        double start = luck.nextDouble(0.04);
        double end = 1 - luck.nextDouble(0.04);
        for (double share = start; share < end; share += luck.nextDouble(0.003, 0.02)) {
            double time = share * sketch.seconds();
            double wander = 2 * Math.sin(2 * Math.PI * (phase + waves * share)) + luck.nextDouble(-1.5, 1.5);
            pad.pointAt(time, size * meant.applyAsDouble(time) + wander * pixel, share > start);
        }
        return answer.text();
    }

    /** Each point goes to a notch beside the one that is meant, and not always to the nearer. */
    private String byKeys(Random luck) {
        AnswerPresenter answer = new AnswerPresenter();
        SketchPresenter pad = new SketchPresenter(sketch, answer);
        double notch = (sketch.high() - sketch.low()) / 40;
        for (int point = 0; point <= LAST; point++) {
            double aim = sketch.onGraph(meant.applyAsDouble(sketch.timeOf(point)));
            long presses = Math.round((aim - pad.cursorValue()) / notch + luck.nextDouble(-0.3, 0.3));
            for (int press = 0; press < Math.abs(presses); press++) {
                pad.nudge(Long.signum(presses));
            }
            pad.move(1);
        }
        return answer.text();
    }
}
