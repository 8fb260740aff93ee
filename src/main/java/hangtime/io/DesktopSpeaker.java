package hangtime.io;

import hangtime.sound.Mix;
import hangtime.sound.Sound;
import hangtime.sound.Speaker;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays sounds on the computer's own device, from a thread that the first sound starts. */
public final class DesktopSpeaker implements Speaker {
    /** The samples mixed at a time: 10 ms. */
    private static final int CHUNK = Sound.RATE / 100;

    /** The chunks that wait in the device. More would delay a sound, and fewer would crackle on a busy computer. */
    private static final int BUFFERED = 6;

    /** Opening the device takes a moment, so it is kept through this many silent chunks between one jump and the next. */
    private static final int LINGER = 400;

    private final Queue<Sound> waiting = new ArrayBlockingQueue<>(8);
    private final Executor thread;
    private final Device device;

    /** Finds a line that is not yet open. */
    interface Device {
        SourceDataLine line(AudioFormat format) throws LineUnavailableException;
    }

    public DesktopSpeaker() {
        this(Threads.named("sound"), AudioSystem::getSourceDataLine);
    }

    DesktopSpeaker(Executor thread, Device device) {
        this.thread = thread;
        this.device = device;
    }

    @Override
    public void play(Sound sound) {
        if (waiting.offer(sound)) {
            thread.execute(this::playWaiting);
        }
    }

    private void playWaiting() {
        if (waiting.isEmpty()) {
            return;
        }
        AudioFormat format = new AudioFormat(Sound.RATE, Short.SIZE, 1, true, false);
        try (SourceDataLine line = device.line(format)) {
            line.open(format, BUFFERED * CHUNK * Short.BYTES);
            line.start();
            feed(line);
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException | LinkageError noDevice) {
            // The next sound tries again, in case headphones have been plugged in.
            waiting.clear();
        }
    }

    /** Writing waits for room in the device, which sets the pace. */
    private void feed(SourceDataLine line) {
        Mix mix = new Mix();
        ByteBuffer bytes = ByteBuffer.allocate(CHUNK * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int silent = 0;
        while (silent < LINGER) {
            for (Sound sound = waiting.poll(); sound != null; sound = waiting.poll()) {
                mix.add(sound);
            }
            silent = mix.isSilent() ? silent + 1 : 0;
            bytes.asShortBuffer().put(mix.next(CHUNK));
            line.write(bytes.array(), 0, bytes.capacity());
        }
    }
}
