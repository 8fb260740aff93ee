package hangtime.studio.export;

import hangtime.engine.Settings;
import hangtime.levels.Level;
import hangtime.levels.Room;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Numbers;
import java.util.HashMap;
import java.util.Map;

/** What the templates ask about the level. An exported game measures y from the level's top, as engines do. */
final class LevelValues {
    private LevelValues() {}

    static Map<String, Object> of(Settings settings) {
        Level level = settings.get(JumperSpec.LEVEL);
        return level instanceof TileLevel tiles ? of(tiles) : of((Room) level, settings.get(JumperSpec.CEILING));
    }

    /** The tiles alone. The start and the flag are written as code, since either may share a cell with a tile. */
    static String map(TileLevel level) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < level.solids().rows(); row++) {
            for (int column = 0; column < level.solids().columns(); column++) {
                boolean platform = level.platforms().isFilled(column, row);
                text.append(level.solids().isFilled(column, row) ? '#' : platform ? '=' : '.');
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static Map<String, Object> of(TileLevel level) {
        Map<String, Object> blanks = new HashMap<>();
        blanks.put("tiles", true);
        blanks.put("platforms", !level.platforms().filled().isEmpty());
        blanks.put("flag", level.goalCell().isPresent());
        blanks.put("tile-width", Numbers.exact(level.solids().cellWidth()));
        blanks.put("tile-height", Numbers.exact(level.solids().cellHeight()));
        blanks.put("platform-thickness", Numbers.exact(level.platforms().thickness()));
        blanks.put("start-column", level.startCell().column());
        blanks.put("start-row", level.startCell().row());
        level.goalCell().ifPresent(cell -> {
            blanks.put("flag-column", cell.column());
            blanks.put("flag-row", cell.row());
        });
        return blanks;
    }

    private static Map<String, Object> of(Room room, double ceiling) {
        Map<String, Object> blanks = new HashMap<>();
        blanks.put("tiles", false);
        blanks.put("platforms", false);
        blanks.put("flag", false);
        blanks.put("ledge", room.ledge().isPresent());
        blanks.put("level-width", Numbers.exact(room.width()));
        blanks.put("level-height", Numbers.exact(room.top(ceiling)));
        blanks.put("start-x", Numbers.exact(room.start().x()));
        room.ledge().ifPresent(ledge -> {
            blanks.put("ledge-width", Numbers.exact(ledge.right()));
            blanks.put("ledge-height", Numbers.exact(-ledge.top()));
        });
        return blanks;
    }
}
