package hangtime.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.RecordingPen.Kind;
import hangtime.draw.RecordingPen.Mark;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LabelsTest {
    private final RecordingPen pen = new RecordingPen(new Area(0, 0, 560, 250));

    private List<Mark> frame(Consumer<Labels> scene) {
        return pen.record(any -> {
            Labels labels = Labels.ofNewFrame(any);
            scene.accept(labels);
            labels.paint();
        });
    }

    private static List<Mark> texts(List<Mark> marks) {
        return marks.stream().filter(mark -> mark.kind() == Kind.TEXT).toList();
    }

    @Test
    void aLabelStepsAsideOnceForABodyThatKeepsBrushingIt() {
        Set<Area> places = new HashSet<>();
        for (int number = 0; number < 40; number++) {
            Area body = Area.around(280, number % 2 == 0 ? 40 : 90, 15);
            places.add(texts(frame(labels -> {
                        labels.keepClearOf(body);
                        labels.pin("peak", 280, 120, Rgb.BLACK);
                    }))
                    .get(0)
                    .bounds());
        }

        assertThat(places).hasSize(2);
    }

    @Test
    void whereThereIsNoRoomForAllTheFirstAreKeptAndNoneIsCovered() {
        List<Mark> marks =
                frame(labels -> IntStream.range(0, 60).forEach(n -> labels.pin("jump number " + n, 555, 5, Rgb.BLACK)));

        assertThat(texts(marks))
                .extracting(Mark::words)
                .startsWith("jump number 0", "jump number 1")
                .hasSizeLessThan(60);
        assertThat(new Proof(pen.area(), List.of(), marks).textFaults()).isEmpty();
    }
}
