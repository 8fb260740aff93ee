package hangtime.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Text that is packed into the jar. */
public final class Resources {
    private Resources() {}

    /** The file at this path from a class's own folder. One that is missing is a fault in the build. */
    public static String text(Class<?> beside, String path) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
