package hangtime.game;

import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import hangtime.text.Names;
import hangtime.text.Resources;

/** The levels that come with the studio. The {@code earth} jump can finish each of them. */
public enum StudioLevels {
    MEADOW,
    TOWER,
    CAVERNS;

    public TileLevel level() {
        return (TileLevel) LevelText.read(Resources.text(StudioLevels.class, Names.of(this) + ".txt"));
    }
}
