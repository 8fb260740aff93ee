package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.Instrument;
import hangtime.engine.Control;
import hangtime.engine.Motion;
import hangtime.engine.Readout;
import hangtime.text.Scale;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimCardPresenterTest extends StudyTest {
    private SimCardPresenter<?> open(String keys) {
        write("```sim\n" + keys + "\n```");
        return context.present(page.lesson().block(0).simulator().orElseThrow());
    }

    @Test
    void settingsThatCannotGoTogetherAreRefusedOnTheScaleThatIsShowing() {
        SimCardPresenter<?> sim = open(
                "use: orbit\nunits: metres\nbuttons: [{label: In, add: {planet-radius: 70 px}}]\nset: {radius: 100 px}");
        sim.apply(sim.card().buttons().get(0));
        assertThat(sim.problem()).endsWith("planet-radius of 1.2 m.");
        sim.setScale(Scale.PIXELS);
        sim.apply(sim.card().buttons().get(0));
        assertThat(sim.problem()).endsWith("planet-radius of 120 px.");
    }

    @Test
    void aHeldKeyActsOnceButSteppingRepeats() {
        SimCardPresenter<?> sim = open("use: launch");
        CardKeys keys = new CardKeys(sim);
        List.of(
                        CardKeys.Key.SPACE,
                        CardKeys.Key.P,
                        CardKeys.Key.P,
                        CardKeys.Key.PERIOD,
                        CardKeys.Key.PERIOD,
                        CardKeys.Key.PERIOD,
                        CardKeys.Key.SPACE)
                .forEach(keys::press);

        assertThat(sim.experiment().playback().lead().now().step()).isEqualTo(3);
        assertThat(sim.showsTimeBar()).as("a paused card says why it is still").isTrue();
    }

    @ParameterizedTest
    @CsvSource({"W, JUMP", "A, LEFT", "D, RIGHT"})
    void theLettersSteerAsTheArrowsDo(CardKeys.Key key, Control control) {
        SimCardPresenter<?> sim = open("use: jumper\nshow: [hitboxes]");
        new CardKeys(sim).press(key);
        play(sim, 0.1);
        assertThat(sim.experiment().playback().lead().now().buttons().isDown(control))
                .isTrue();
        assertThat(sim.shows(Instrument.HITBOXES)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"launch, ''", "frame-rate, UP", "jumper, UP LEFT RIGHT"})
    void aCardTakesOnlyTheArrowsThatItUses(String simulator, String taken) {
        CardKeys keys = new CardKeys(open("use: " + simulator));
        for (String arrow : List.of("UP", "DOWN", "LEFT", "RIGHT")) {
            assertThat(keys.press(CardKeys.Key.valueOf(arrow))).as(arrow).isEqualTo(taken.contains(arrow));
        }
    }

    @Test
    void theControlThatWasReachedLastExplainsItselfUntilItIsLeft() {
        ControlHelp help = new ControlHelp();
        ControlHelp.Line focused = ControlHelp.Line.of(Instrument.RULER);
        ControlHelp.Line pointedAt = ControlHelp.Line.of(Instrument.TABLE);
        help.enter(focused);
        help.enter(pointedAt);
        assertThat(help.shown()).contains(pointedAt);
        assertThat(help.showsByItsControl(pointedAt)).isTrue();
        help.setFootInView(() -> true);
        assertThat(help.showsByItsControl(pointedAt)).isFalse();
        help.leave(pointedAt);
        assertThat(help.shown()).contains(focused);
        help.leave(focused);
        assertThat(help.shown()).isEmpty();
    }

    @Test
    void aJumpIsHeldUntilBothOfItsKeysAreUp() {
        SimCardPresenter<?> sim = open("use: jumper");
        CardKeys keys = new CardKeys(sim);
        keys.press(CardKeys.Key.SPACE);
        keys.press(CardKeys.Key.UP);
        keys.release(CardKeys.Key.SPACE);
        play(sim, 0.1);
        assertThat(sim.experiment().playback().lead().now().buttons().isDown(Control.JUMP))
                .isTrue();
        keys.releaseAll();
        play(sim, 0.1);

        assertThat(sim.experiment().playback().lead().now().buttons().isDown(Control.JUMP))
                .isFalse();
    }

    @Test
    void gGoesRoundTheWorldsAndADigitWithNoButtonIsLeft() {
        SimCardPresenter<?> sim = open("use: launch\nbuttons: [earth, moon]");
        CardKeys keys = new CardKeys(sim);
        keys.press(CardKeys.Key.G);

        assertThat(sim.card().buttons().get(1).isInForce(sim.experiment())).isTrue();
        assertThat(keys.press(CardKeys.Key.DIGIT3)).isFalse();
    }

    @Test
    void thereAreAlwaysOneToThreePlots() {
        plotEverything(open("use: launch"));
    }

    private static <S extends Motion> void plotEverything(SimCardPresenter<S> sim) {
        List<Readout<S>> all = sim.card().spec().readouts();
        all.stream().filter(readout -> !sim.plots().contains(readout)).forEach(readout -> sim.plot(readout, true));
        assertThat(sim.plots()).hasSize(3);
        all.forEach(readout -> sim.plot(readout, false));
        assertThat(sim.plots()).hasSize(1);
    }

    @Test
    void reducedMotionStopsACardFromStartingByItself() {
        SimCardPresenter<?> usual = open("use: launch\nautoplay: true");

        assertThat(usual.experiment().isStarted()).isTrue();
        assertThat(new SimCardPresenter<>(usual.card(), () -> true, "")
                        .experiment()
                        .isStarted())
                .isFalse();
    }
}
