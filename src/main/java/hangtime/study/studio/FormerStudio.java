package hangtime.study.studio;

import hangtime.engine.Settings;
import hangtime.game.Game;
import hangtime.game.MapSource;
import hangtime.game.Stage;
import hangtime.game.StarterGame;
import hangtime.journal.Notebook;
import hangtime.journal.Portfolio;
import hangtime.levels.Level;
import hangtime.levels.Pits;
import hangtime.levels.Room;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Reads the one design and level that the studio kept before it had games. They stay where they are, unchanged. */
final class FormerStudio {
    private FormerStudio() {}

    /** Its id follows from what was stored, so that it is the same game at every start and on every computer. */
    static Optional<Game> asGame(Notebook notebook) {
        Optional<String> stored = notebook.runs().studio();
        Optional<String> map = notebook.preference(Portfolio.FORMER_MAP).filter(file -> !file.isEmpty());
        Settings settings = stored.flatMap(Designs::read).orElse(Settings.DEFAULTS);
        if (settings.equals(Settings.DEFAULTS) && map.isEmpty()) {
            return Optional.empty();
        }
        Level left = settings.get(JumperSpec.LEVEL);
        Level level = left instanceof TileLevel tiles ? Pits.spiked(tiles) : left;
        // A level that was a map was kept as the flat room, and read from its file.
        Optional<MapSource> source =
                map.filter(file -> left == Room.FLAT).map(file -> new MapSource(file, Map.of(), 1));
        String id = UUID.nameUUIDFromBytes((stored.orElse("") + map.orElse("")).getBytes(StandardCharsets.UTF_8))
                .toString();
        return Optional.of(new Game(
                id,
                StarterGame.NAME,
                Game.Controller.SLIDERS,
                settings,
                "",
                List.of(new Stage("Level 1", level, source)),
                List.of()));
    }
}
