package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.files.Yaml;
import hangtime.course.sim.SimReader;
import hangtime.engine.Control;
import hangtime.engine.Playback;
import hangtime.engine.Script;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sound.Sound;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneSoundsTest {
    private final List<Sound> heard = new ArrayList<>();
    private SimCardPresenter<?> card;

    private void open(String yaml, String input) {
        card = new SimCardPresenter<>(SimReader.read(Yaml.parse("sim block", yaml, 1)), () -> false, "");
        card.soundOn(heard::add);
        card.act(experiment -> experiment.launch(Script.parse(input, List.of(Control.values()))));
    }

    private void play(double seconds) {
        for (int frame = 0; frame < 60 * seconds; frame++) {
            card.advance(1_000_000_000 / 60);
        }
    }

    @Test
    void aJumpAndItsLandingAreEachHeardOnceHoweverManyBodiesThereAre() {
        open("{use: jumper, compare: [{label: High}, {label: Low, set: {apex-time: 0.2}}]}", "0.1:+jump");
        assertThat(card.experiment().runners()).hasSize(2);
        play(2);
        assertThat(heard).containsExactly(Sound.JUMP, Sound.LAND);
    }

    @Test
    void coinsAndSpikesAreHeard() {
        open("{use: jumper, set: {level: '........|........|.S.o..^.|########'}}", "0:+right 0.6:-right");
        play(0.6);
        assertThat(heard).containsExactly(Sound.COIN, Sound.FALL);
    }

    @Test
    void steppingAndScrubbingAreSilentAndPlayingOnIsNot() {
        open("{use: jumper}", "0.1:+jump");
        for (int step = 0; step < 200; step++) {
            card.time(Playback::stepForward);
            card.advance(10_000_000);
        }
        card.seekTime(0);
        play(0.1);
        card.seekTime(0.3);
        play(0.1);
        assertThat(heard).isEmpty();
        card.togglePause();
        play(2);
        assertThat(heard).containsExactly(Sound.LAND);
    }

    @Test
    void aJumperThatFlickersDoesNotBuzz() {
        open("{use: jumper, set: {fault: flicker}}", "0:+right 1:-right");
        play(1);
        assertThat(card.experiment().runners().get(0).run().trace())
                .filteredOn(sample -> ((JumperState) sample.state()).events().contains(JumpEvent.LANDED))
                .hasSizeGreaterThan(50);
        assertThat(heard).containsExactly(Sound.LAND);
    }

    @Test
    void aBallHasNoSounds() {
        open("{use: launch}", "");
        play(3);
        assertThat(card.hasSounds()).isFalse();
        assertThat(heard).isEmpty();
    }
}
