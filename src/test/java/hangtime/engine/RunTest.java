package hangtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.sims.Trial;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RunTest {
    private final Spec<JumperState> spec = JumperSpec.SPEC;
    private final Run<JumperState> run = new Run<>(spec, Settings.DEFAULTS, Script.parse("0:+jump", spec.controls()));

    private void take(int steps) {
        IntStream.range(0, steps).forEach(step -> run.step());
    }

    @Test
    void goingBackAndSteppingAgainReplays() {
        take(50);
        Sample<JumperState> first = run.now();
        run.seek(10);
        take(40);
        assertThat(run.now()).isEqualTo(first);
    }

    @Test
    void newInputInThePastSendsTheRunAnotherWay() {
        take(100);
        run.seek(12);
        run.hold(Set.of());
        take(88);
        assertThat(List.copyOf(run.trace()))
                .isEqualTo(Trial.of(spec, "", "0:+jump 0.1:-jump", 100 / 120.0).samples());
    }

    @Test
    void onlyTheLastMinuteIsKept() {
        take(120 * 70);
        assertThat(run.trace().get(0).time()).isEqualTo(10);
        assertThat(run.trace()).hasSize(120 * 60 + 1);
    }
}
