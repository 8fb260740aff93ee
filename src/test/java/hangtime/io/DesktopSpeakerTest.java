package hangtime.io;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.sound.Sound;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;

class DesktopSpeakerTest {
    private final List<Runnable> thread = new ArrayList<>();
    private final List<String> calls = new ArrayList<>();
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private boolean pluggedIn = true;

    private final DesktopSpeaker speaker = new DesktopSpeaker(thread::add, format -> {
        if (!pluggedIn) {
            throw new IllegalArgumentException("No line matching interface SourceDataLine is supported.");
        }
        return (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (line, method, arguments) -> {
                    if (method.getName().equals("write")) {
                        written.write((byte[]) arguments[0], (int) arguments[1], (int) arguments[2]);
                        return arguments[2];
                    }
                    calls.add(method.getName());
                    return null;
                });
    });

    private void runTheThread() {
        thread.forEach(Runnable::run);
        thread.clear();
    }

    private short[] heard() {
        short[] samples = new short[written.size() / 2];
        ByteBuffer.wrap(written.toByteArray())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer()
                .get(samples);
        return samples;
    }

    @Test
    void onlyItsOwnThreadTouchesTheDeviceAndThatLetsGoOfIt() {
        speaker.play(Sound.JUMP);
        speaker.play(Sound.COIN);
        assertThat(calls).isEmpty();
        runTheThread();
        assertThat(calls).containsExactly("open", "start", "close");
    }

    @Test
    void withNoDeviceASoundIsDroppedAndALaterOnePlaysAlone() {
        pluggedIn = false;
        speaker.play(Sound.JUMP);
        runTheThread();
        pluggedIn = true;
        speaker.play(Sound.COIN);
        runTheThread();
        assertThat(heard()).startsWith(Sound.COIN.samples());
    }
}
