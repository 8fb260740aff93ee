package hangtime.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.engine.Motion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Draws every card of the course after each of its buttons, and reads what was drawn. */
class CourseScenesTest {
    /** The least, a usual one, and an exercise's 530×200 px, which shows a surface of the least height, scaled down. */
    private static final List<Area> SIZES = List.of(
            new Area(0, 0, Painter.MIN_WIDTH, Painter.MIN_HEIGHT),
            new Area(0, 0, 900, 340),
            new Area(0, 0, 530 * Painter.MIN_HEIGHT / 200, Painter.MIN_HEIGHT));

    private static final List<Staged<?>> COURSE = Staged.course();
    private static final int FRAMES_BETWEEN_LOOKS = 8;

    @Test
    void noLabelCoversAnotherOrAReadoutAndEveryBodyIsInView() {
        List<Staged<?>> cards = new ArrayList<>(COURSE);
        cards.addAll(Staged.playground());
        Map<String, String> faults = new TreeMap<>();
        cards.forEach(card -> read(card, faults));

        assertThat(cards).hasSizeGreaterThan(100);
        assertThat(faults.values()).isEmpty();
    }

    @Test
    void anExerciseShowsNoFigureThatIsNotTheStudentsOwn() {
        Set<String> words = new HashSet<>();
        RecordingPen pen = new RecordingPen(SIZES.get(1));
        COURSE.stream()
                .filter(card -> card.name().equals("jump-design/write-jump"))
                .forEach(card -> card.film(
                        List.of(pen),
                        (frame, any) -> words.addAll(
                                new Proof(pen.area(), List.of(), pen.record(frame::paintMoving)).words())));

        // Both bodies run the same right code here.
        assertThat(words).contains("Your height").noneMatch(text -> text.contains("px/s²") || text.contains("answer"));
    }

    @Test
    void noLabelHidesAJumpOverAHurdle() {
        List<String> hidden = new ArrayList<>();
        COURSE.stream()
                .filter(card -> card.name().equals("jump-design/wall-and-ceiling"))
                .findFirst()
                .orElseThrow()
                .film(
                        List.of(new RecordingPen(new Area(0, 0, 620, 333)), new RecordingPen(SIZES.get(1))),
                        (frame, pen) -> {
                            Proof proof = new Proof(
                                    pen.area(), pen.record(frame::paintStill), pen.record(frame::paintMoving));
                            if (frame.last() && proof.hidesATrail()) {
                                hidden.add("%s at %.0f px"
                                        .formatted(frame.when(), pen.area().width()));
                            }
                        });

        assertThat(hidden).isEmpty();
    }

    /** Keeps the first fault of each card at each size. */
    private static <S extends Motion> void read(Staged<S> card, Map<String, String> faults) {
        card.film(SIZES.stream().map(RecordingPen::new).toList(), (frame, pen) -> {
            if (frame.last() || frame.number() % FRAMES_BETWEEN_LOOKS == 0) {
                for (String fault : faultsOf(card, frame, pen)) {
                    String where =
                            "%s at %.0f px".formatted(card.name(), pen.area().width());
                    faults.putIfAbsent(
                            where, "%s, frame %d %s: %s%n".formatted(where, frame.number(), frame.when(), fault));
                }
            }
        });
    }

    /**
     * No card of a lesson may drop a label. The playground, at the least height and with every instrument on at once, may
     * drop the figures on an arrow, the exact path or a finished jump's trail. The numbers of a scrolling ruler are not
     * labels, and always give way.
     */
    private static boolean canSpare(Staged<?> card, Area size, String words) {
        return card.name().startsWith("playground/")
                && size.height() == Painter.MIN_HEIGHT
                && words.matches("exact.*|[a-z ]+ (N|px/s|px/s²)| px ·  s");
    }

    private static <S extends Motion> List<String> faultsOf(Staged<S> card, Staged.Frame<S> frame, RecordingPen pen) {
        Proof proof = new Proof(pen.area(), pen.record(frame::paintStill), pen.record(frame::paintMoving));
        List<String> faults = new ArrayList<>(proof.textFaults());
        frame.painter().strips().forEach((instrument, strip) -> {
            if (frame.picture().shows(instrument)) {
                RecordingPen under =
                        new RecordingPen(new Area(0, 0, pen.area().width(), strip.height(frame.picture())));
                faults.addAll(new Proof(under.area(), List.of(), under.record(any -> strip.paint(any, frame.picture())))
                        .textFaults());
            }
        });
        // A body that never comes back cannot be held in view, so the scene says where it went.
        long leaving = frame.picture().runners().stream()
                .filter(runner ->
                        runner.forecast() != null && !runner.forecast().ended())
                .count();
        long gone = proof.words().stream()
                .filter(words -> words.matches("out of sight|.* away"))
                .count();
        long bodies = IntStream.range(0, frame.picture().runners().size())
                .filter(lane -> !frame.painter().isGhost(lane))
                .count();
        if (proof.bodiesInView() + Math.min(leaving, gone) < bodies) {
            faults.add("a body is out of view");
        }
        pen.placer().leftOut().stream()
                .map(Placer.Name::words)
                .filter(words -> !canSpare(card, pen.area(), words))
                .forEach(words -> faults.add("“%s” found no room".formatted(words)));
        frame.picture().guides().stream()
                .map(Guide::label)
                .filter(label -> !label.isEmpty() && !proof.words().contains(label))
                .forEach(label -> faults.add("“%s” is missing".formatted(label)));
        return faults;
    }
}
