package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PresenterTest {
    @Test
    void aViewThatClosesLeavesTheListenersOfTheOneThatOpenedAfterIt() {
        Presenter presenter = new Presenter() {};
        List<String> heard = new ArrayList<>();
        presenter.onChange(() -> heard.add("owner"));
        Runnable closeFirst = presenter.laterListeners();
        presenter.onChange(() -> heard.add("first"));
        presenter.laterListeners();
        presenter.onChange(() -> heard.add("second"));
        closeFirst.run();
        closeFirst.run();
        heard.clear();
        presenter.changed();

        assertThat(heard).containsExactly("owner", "second");
    }
}
