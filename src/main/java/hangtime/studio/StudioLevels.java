package hangtime.studio;

import static java.util.Objects.requireNonNull;

import hangtime.engine.Names;
import hangtime.engine.TextDecoder;
import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The levels that come with the studio. The {@code earth} jump can finish each of them. */
public enum StudioLevels {
    MEADOW,
    TOWER,
    CAVERNS;

    public TileLevel level() {
        try (InputStream in = requireNonNull(StudioLevels.class.getResourceAsStream(Names.of(this) + ".txt"))) {
            return (TileLevel) LevelText.read(TextDecoder.decode(in.readAllBytes()));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
