package hangtime.lab;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import hangtime.course.code.ExerciseSimulator;
import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.engine.Control;
import hangtime.engine.Experiment;
import hangtime.engine.Run;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.lab.child.Frame;
import hangtime.lab.child.Request;
import hangtime.sims.Any;
import hangtime.sims.Trial;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LiveRunTest {
    private static final String COUNTING = "int steps;\n" + Sandpit.stepping("""
            steps++;
            body.x = steps;
            body.vx = buttons.right ? 1 : 0;
            System.out.println(steps);
            if (buttons.left) throw new IllegalStateException("left");""");

    private final StringBuilder printed = new StringBuilder();
    private final List<Trouble> troubles = new ArrayList<>();

    private Experiment<JumperState> playing(String code) {
        Spec<JumperState> spec = ExerciseSimulator.of(List.of()).spec();
        Program program = new Program(code, List.of());
        RunWatcher watcher = new RunWatcher() {
            @Override
            public void printed(String text, boolean fromTheStart) {
                printed.replace(fromTheStart ? 0 : printed.length(), printed.length(), text);
            }

            @Override
            public void stopped(List<Trouble> why) {
                troubles.addAll(why);
            }
        };
        Settings settings = spec.apply(
                Settings.DEFAULTS,
                List.of(ExerciseSimulator.loading(LiveRun.of(Sandpit.LAB, program, program, watcher))));
        Experiment<JumperState> experiment = new Experiment<>(spec, settings, spec.lanes());
        experiment.launch(Script.EMPTY);
        return experiment;
    }

    private static void playTo(Experiment<?> experiment, long step) {
        while (experiment.playback().lead().now().step() < step
                && !experiment.playback().isSettled()) {
            experiment.playback().stepForward();
        }
    }

    @Test
    void playingOnFromAnEarlierMomentRestoresTheProgramsFields() {
        Experiment<JumperState> experiment = playing(COUNTING);
        playTo(experiment, 50);
        experiment.playback().seek(2);
        experiment.press(Control.RIGHT, true);
        playTo(experiment, 4);

        assertThat(experiment.runners())
                .allMatch(runner -> runner.state().x() == 4 && runner.state().vx() == 1);
        assertThat(printed.toString().lines()).containsExactly("1", "2", "3", "4");
    }

    @Test
    void aRunThatLostItsPlaceToOthersCarriesOnAsIfItHadNot() {
        Experiment<JumperState> first = playing(COUNTING);
        playTo(first, 10);
        for (int other = 0; other < 6; other++) {
            playTo(playing(COUNTING), 1);
        }
        playTo(first, 12);

        assertThat(first.runners().get(0).state().x()).isEqualTo(12);
    }

    @Test
    void slowStepsAreMadeUpAndNeverTakenTwiceWhateverTheKeysDoMeanwhile() {
        // Every reply is late. A run that was played again would draw another number.
        Experiment<JumperState> experiment = playing("double luck = Math.random();\n" + Sandpit.stepping("""
                for (long end = System.nanoTime() + 5_000_000; System.nanoTime() < end; ) {}
                body.vy = luck;
                body.x += buttons.jumpPressed ? 1 : 0;"""));
        playTo(experiment, 1);
        JumperState first = experiment.runners().get(0).state();
        for (int frame = 0; frame < 10; frame++) {
            experiment.playback().setPaused(false);
            experiment.press(Control.JUMP, frame % 2 == 0);
            experiment.advance(StepClock.NANOS_PER_SECOND / 60 + 1);
        }
        // No more time passes, so these are all steps that fell due in the ten frames.
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            while (experiment.playback().lead().now().step() < 21) {
                experiment.advance(0);
            }
        });

        Run<JumperState> run = experiment.runners().get(0).run();
        assertThat(run.soFar().subList(1, 22)).allMatch(sample -> sample.state().vy() == first.vy());
        assertThat(run.now().state().x() - first.x()).isEqualTo((double) run.soFar().stream()
                .filter(sample -> sample.buttons().wasPressed(Control.JUMP))
                .count());
        assertThat(run.script().edges()).hasSize(10);
        assertThat(experiment.runners())
                .allMatch(runner -> runner.run().script().equals(run.script()));
    }

    @Test
    void aCrashStopsTheRunWhereItHappened() {
        Experiment<JumperState> experiment = playing(COUNTING);
        playTo(experiment, 5);
        experiment.press(Control.LEFT, true);
        playTo(experiment, 100);

        assertThat(experiment.playback().lead().now().step()).isEqualTo(5);
        assertThat(troubles).containsExactly(Trouble.at(7, "Your code threw IllegalStateException: left"));
    }

    @Test
    void aBodyThatStandsStillStopsBeingSteppedAfterTwoSeconds() {
        Experiment<JumperState> experiment = playing(Sandpit.stepping(""));
        playTo(experiment, 1000);

        assertThat(experiment.playback().lead().now().step()).isEqualTo(240);
    }

    @Property(seed = "1", tries = 25)
    void theApisMoveGoesWhereTheControllersDoes(@ForAll long seed) {
        String code = Sandpit.stepping("""
                if (buttons.jumpPressed && body.grounded) body.vy = -700;
                body.vx = (buttons.right ? 260 : 0) - (buttons.left ? 260 : 0);
                body.vy += 1750 * dt;
                body.move(dt);""");
        Settings settings = Trial.settings(
                JumperSpec.SPEC,
                "jump-cut=1 fall-multiplier=1 max-fall=9000 level=.........|..#......|.........|....===..|.........|.........|#..S...##");
        Script input = new Script(Any.input(JumperSpec.SPEC, new Random(seed)).edges().stream()
                .filter(edge -> edge.control() != Control.FLIP)
                .toList());
        Trial<JumperState> real = Trial.of(JumperSpec.SPEC, settings, input, 3).from(1);
        String buttons = real.samples().stream()
                .map(sample -> String.valueOf(Request.encode(sample.buttons())))
                .collect(joining());

        List<Frame> frames = Sandpit.LAB
                .run(new Program(code, List.of()).startUnder(settings), buttons)
                .join()
                .frames();

        for (int step = 0; step < frames.size(); step++) {
            assertThat(frames.get(step).x()).isCloseTo(real.at(step).x(), within(1e-6));
            assertThat(frames.get(step).height()).isCloseTo(real.at(step).height(), within(1e-6));
        }
        assertThat(frames).hasSize(360);
    }
}
