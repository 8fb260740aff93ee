package hangtime.sound;

import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;

/** Adds up the sounds that are playing at one time. */
public final class Mix {
    /** So many at their loudest just fit in 16 bits. */
    static final int VOICES = (int) (1 / Sound.LOUDNESS);

    private final Deque<ShortBuffer> playing = new ArrayDeque<>();

    /** Starts a sound, unless every voice is taken: cutting another short would click. */
    public void add(Sound sound) {
        if (playing.size() < VOICES) {
            playing.add(ShortBuffer.wrap(sound.samples()));
        }
    }

    public boolean isSilent() {
        return playing.isEmpty();
    }

    /** The next samples, which are zero once every sound has ended. */
    public short[] next(int count) {
        short[] sum = new short[count];
        for (ShortBuffer sound : playing) {
            for (int i = 0; i < count && sound.hasRemaining(); i++) {
                sum[i] = (short) (sum[i] + sound.get());
            }
        }
        playing.removeIf(sound -> !sound.hasRemaining());
        return sum;
    }
}
