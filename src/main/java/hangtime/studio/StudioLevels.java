package hangtime.studio;

import hangtime.engine.Names;
import hangtime.engine.Resources;
import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;

/** The levels that come with the studio. The {@code earth} jump can finish each of them. */
public enum StudioLevels {
    MEADOW,
    TOWER,
    CAVERNS;

    public TileLevel level() {
        return (TileLevel) LevelText.read(Resources.text(StudioLevels.class, Names.of(this) + ".txt"));
    }
}
