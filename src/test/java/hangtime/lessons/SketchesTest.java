package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Prediction;
import hangtime.course.task.Sketch;
import hangtime.study.Hand;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Draws every sketch in the course, rightly and in each way that its lesson expects it to go wrong. */
class SketchesTest {
    static Stream<Named<Sketch>> sketches() {
        return Page.COURSE.listings().stream()
                .flatMap(listing -> Page.COURSE.lesson(listing).tasks(Prediction.class).stream())
                .filter(prediction -> prediction.guess() instanceof Sketch)
                .map(prediction -> named(prediction.id(), (Sketch) prediction.guess()));
    }

    @ParameterizedTest
    @MethodSource("sketches")
    void aShakyDrawingOfTheRealLinePasses(Sketch sketch) {
        assertThat(Hand.through(sketch, sketch.truth()).drawings())
                .allSatisfy(drawing -> assertThat(sketch.differences(drawing)).isEmpty())
                .allMatch(drawing -> sketch.mark(drawing).correct());
    }

    @ParameterizedTest
    @MethodSource("sketches")
    void eachNamedWrongShapeFailsAndIsRecognisedWhetherCleanOrShaky(Sketch sketch) {
        assertThat(sketch.mistakes()).isNotEmpty();
        for (Sketch.WrongShape shape : sketch.mistakes()) {
            List<String> ideas = shape.misconception().isEmpty() ? List.of() : List.of(shape.misconception());
            for (String drawing : Hand.through(sketch, shape.values()).drawings()) {
                Verdict verdict = sketch.mark(drawing);
                assertThat(verdict.correct()).as(drawing).isFalse();
                assertThat(verdict.feedback()).as(drawing).contains(shape.why());
                assertThat(verdict.misconceptions()).as(drawing).isEqualTo(ideas);
            }
        }
    }
}
