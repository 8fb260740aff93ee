package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final History<Integer> history = new History<>();

    @Test
    void backRetracesEachPlaceOnce() {
        IntStream.of(1, 2, 2).forEach(history::leave);

        assertThat(history.back()).contains(2);
        assertThat(history.back()).contains(1);
        assertThat(history.back()).isEmpty();
    }

    @Test
    void goingBackToAKindOfPlaceForgetsThoseOnTheWay() {
        IntStream.of(1, 2, 3, 5).forEach(history::leave);

        assertThat(history.backTo(place -> place % 2 == 0)).contains(2);
        assertThat(history.latest()).contains(1);
    }

    @Test
    void theOldestPlaceIsForgotten() {
        IntStream.rangeClosed(0, History.LONGEST).forEach(history::leave);

        assertThat(history.backTo(place -> place == 0)).isEmpty();
    }
}
