package hangtime.ui.studio;

import static java.util.stream.Collectors.joining;

import hangtime.game.Brush;
import hangtime.game.StudioLevels;
import hangtime.io.Failures;
import hangtime.io.tiled.TiledWriter;
import hangtime.levels.Level;
import hangtime.levels.Room;
import hangtime.levels.TileLevel;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.Numbers;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.FileDialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;

/** The studio's dealings with files: choosing a map and saving one, without losing anybody's work. */
final class StudioFiles {
    private final Supplier<Window> window;
    private final StudioPresenter studio;
    private final MapFile map;
    private final Notice notice;
    private Level lastSaved = Room.FLAT;

    StudioFiles(Supplier<Window> window, StudioPresenter studio, MapFile map, Notice notice) {
        this.window = window;
        this.studio = studio;
        this.map = map;
        this.notice = notice;
    }

    /** A painted level is kept only while it is the studio's own, unless it has been saved as a map. */
    boolean mayLeaveTheLevel() {
        Level level = studio.level();
        boolean safe = !(level instanceof TileLevel)
                || map.file().isPresent()
                || level.equals(lastSaved)
                || level.equals(Brush.blankLevel())
                || Arrays.stream(StudioLevels.values())
                        .anyMatch(builtIn -> builtIn.level().equals(level));
        if (safe) {
            return true;
        }
        ButtonType save = new ButtonType("Save it as a map…", ButtonBar.ButtonData.OK_DONE);
        ButtonType discard = new ButtonType("Go on without it", ButtonBar.ButtonData.OTHER);
        ButtonType answer = Dialogs.ask(
                window.get(),
                "Your level has not been saved",
                "The studio keeps only the level that is open.",
                save,
                discard,
                ButtonType.CANCEL);
        if (answer.equals(save)) {
            saveMap();
        }
        return answer.equals(discard) || level.equals(lastSaved);
    }

    void openMap() {
        if (mayLeaveTheLevel()) {
            FileDialogs.file(window.get(), "Open a Tiled map", "*.tmx", "*.tmj", "*.json", "*.xml")
                    .ifPresent(map::open);
        }
    }

    void saveMap() {
        FileDialogs.fileToSave(window.get(), "Save as a Tiled map", "level.tmx").ifPresent(this::saveMapAs);
    }

    /** The file chooser asks about a name that is taken, but not about that name with its ending added. */
    private void saveMapAs(Path chosen) {
        boolean whole = chosen.toString().toLowerCase(Locale.ROOT).endsWith(".tmx");
        Path file = whole ? chosen : Path.of(chosen + ".tmx");
        TileLevel level = (TileLevel) studio.level();
        write(file, whole || Files.notExists(file) ? List.of() : List.of(file), () -> {
            TiledWriter.write(level, file);
            lastSaved = level;
        });
    }

    private interface Writing {
        void run() throws IOException;
    }

    private void write(Path place, List<Path> clashes, Writing writing) {
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OK_DONE);
        String question = "Replace " + Numbers.counted(clashes.size(), "file") + "?";
        String names = clashes.stream().map(Path::toString).collect(joining("\n"));
        if (!clashes.isEmpty()
                && !Dialogs.ask(window.get(), question, names, replace, ButtonType.CANCEL)
                        .equals(replace)) {
            return;
        }
        try {
            writing.run();
            notice.say("Saved as " + place + ".");
        } catch (IOException failure) {
            notice.complain(place + " was not saved: " + Failures.describe(failure));
        }
    }
}
