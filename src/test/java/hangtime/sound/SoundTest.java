package hangtime.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    private static int loudest(short[] samples, int from, int to) {
        return IntStream.range(from, to).map(i -> Math.abs(samples[i])).max().orElseThrow();
    }

    /** A note has its mean pitch times its length in cycles: 0.13 × (294 + 659) ÷ 2 for the jump. */
    @ParameterizedTest
    @CsvSource({"JUMP, 0.13, 61.9", "LAND, 0.06, 7.8", "COIN, 0.26, 323.1", "FALL, 0.4, 142", "FINISH, 0.83, 739.8"})
    void aSoundHasTheLengthAndThePitchOfItsNotes(Sound sound, double seconds, double cycles) {
        short[] samples = sound.samples();
        long rises = IntStream.range(1, samples.length)
                .filter(i -> samples[i - 1] <= 0 && samples[i] > 0)
                .count();
        assertThat((double) samples.length / Sound.RATE).isCloseTo(seconds, within(1e-4));
        assertThat((double) rises).isCloseTo(cycles, within(1 + cycles / 100));
    }

    @Test
    void aPureNoteIsAtFullHeightWhenItsAttackEndsAndAtHalfThatHalfwayDown() {
        // A cycle lasts 16 ms, so the crests are at 4 ms, 20 ms and so on.
        Note note = Note.held(62.5, 0.068, 0);
        assertThat(note.at(0.004)).isCloseTo(1, within(1e-9));
        assertThat(note.at(0.036)).isCloseTo(0.5, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource
    void aSoundKeepsToAQuarterOfTheRangeAndBeginsAndEndsWithoutAClick(Sound sound) {
        short[] samples = sound.samples();
        int quarter = Short.MAX_VALUE / 4;
        assertThat(loudest(samples, 0, samples.length)).isBetween(quarter / 2, quarter);
        // Four samples are 1/22 of the attack.
        assertThat(loudest(samples, 0, 5)).isLessThan(quarter / 22);
        assertThat(loudest(samples, samples.length - 5, samples.length)).isLessThan(quarter / 100);
    }

    @Test
    void aMixIsTheSumOfItsSoundsFromWhenEachBegan() {
        short[] jump = Arrays.copyOf(Sound.JUMP.samples(), Sound.RATE + 100);
        short[] coin = Arrays.copyOf(Sound.COIN.samples(), Sound.RATE);
        Mix mix = new Mix();
        mix.add(Sound.JUMP);
        mix.next(100);
        mix.add(Sound.COIN);
        short[] both = mix.next(Sound.RATE);
        assertThat(IntStream.range(0, Sound.RATE)).allMatch(i -> both[i] == jump[100 + i] + coin[i]);
        assertThat(mix.isSilent()).isTrue();
    }

    @Test
    void tooManySoundsAtOnceNeverOverflow() {
        short[] one = Sound.COIN.samples();
        Mix mix = new Mix();
        IntStream.range(0, 20).forEach(any -> mix.add(Sound.COIN));
        short[] all = mix.next(one.length);
        assertThat(IntStream.range(0, one.length)).allMatch(i -> all[i] == 4 * one[i]);
    }
}
