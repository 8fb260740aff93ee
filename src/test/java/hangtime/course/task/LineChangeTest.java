package hangtime.course.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LineChangeTest {
    @Test
    void aReplacedLineIsShownWithoutItsNeighbours() {
        assertThat(LineChange.between("f() {\n    a;\n    b;\n}", "f() {\n    c;\n    b;\n}"))
                .isEqualTo(new LineChange(List.of("a;"), List.of("c;")));
    }

    @Test
    void anAddedLineRemovesNothingEvenIfItRepeatsTheOneBefore() {
        assertThat(LineChange.between("{\na;\n}", "{\na;\na;\n}")).isEqualTo(new LineChange(List.of(), List.of("a;")));
    }
}
