package hangtime.game;

import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.journal.KeptRun;
import hangtime.journal.Notebook;
import hangtime.journal.Portfolio;
import hangtime.levels.LevelText;
import hangtime.sims.jumper.JumperSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Games for tests of saving and handing in. */
public final class SampleGames {
    /** The game in the fixtures. */
    public static final Game ZOES = new Game(
            "g1",
            "Zoë's <b>game</b>",
            Game.Controller.CODE,
            Settings.DEFAULTS.with(JumperSpec.RUN_SPEED, 275.0),
            "void step(Body body, Buttons buttons, double dt) {\n    body.vy += GRAVITY * dt; // ça marche\n}",
            List.of(
                    Stage.of("First steps", LevelText.read("........|....o...|.S.C==.G|####^*##")),
                    new Stage(
                            "The cave",
                            LevelText.read("....|....|.S.G|####"),
                            Optional.of(
                                    new MapSource("C:\\Users\\zoe\\cave.tmx", Map.of("Water and lava", "spikes"), 2)))),
            List.of(new BestRun("1a2b3c-120", 300, 1, 2, List.of(new Point(48, 32), new Point(52, 40)))));

    private SampleGames() {}

    public static Game named(String name) {
        return Game.of(name, Settings.DEFAULTS);
    }

    /** Stores a recording as the jump studio did, before it had games. */
    public static void keepInTheFormerStudio(Notebook notebook, String recording) {
        Portfolio all = notebook.portfolio();
        String id = "studio " + all.profile().id() + " " + all.courses().get(0).course();
        notebook.runs().keep(new KeptRun(id, "", recording, ""));
    }

    /** As it is on another computer. */
    public static Game withoutMaps(Game game) {
        return game.withStages(game.stages().stream()
                .map(stage -> Stage.of(stage.name(), stage.level()))
                .toList());
    }
}
