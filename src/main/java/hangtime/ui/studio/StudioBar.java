package hangtime.ui.studio;

import static java.util.stream.Collectors.joining;

import hangtime.engine.Failures;
import hangtime.engine.Names;
import hangtime.engine.Numbers;
import hangtime.levels.Level;
import hangtime.levels.Room;
import hangtime.levels.TileLevel;
import hangtime.levels.tiled.TiledWriter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.studio.Brush;
import hangtime.studio.History;
import hangtime.studio.StudioLevels;
import hangtime.studio.export.CodeExport;
import hangtime.studio.export.Target;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The studio's menus: levels, designs, comparing, undo and export. */
final class StudioBar extends FlowPane {
    private final StudioView studio;
    private final History history;
    private final Designs designs;
    private final MapFile map;
    private final Notice notice;
    private Level lastSaved = Room.FLAT;

    StudioBar(StudioView studio, Notice notice, History history, Designs designs, MapFile map) {
        this.studio = studio;
        this.notice = notice;
        this.history = history;
        this.designs = designs;
        this.map = map;
        ToggleButton edit =
                Styles.classed(new ToggleButton("Edit the level", new FontIcon(Feather.EDIT_2)), "small", "quiet");
        edit.setOnAction(event -> studio.setEditing(edit.isSelected()));
        studio.editing().subscribe(editing -> edit.setSelected(editing));
        Button undo = Widgets.iconButton("Undo (Ctrl+Z)", Feather.CORNER_UP_LEFT, () -> studio.act(history::undo));
        Button redo = Widgets.iconButton("Redo (Ctrl+Y)", Feather.CORNER_UP_RIGHT, () -> studio.act(history::redo));
        undo.setId("undo");
        history.onChange(() -> {
            // A button that is disabled while it has the focus would send the page scrolling to the next control.
            undo.setOpacity(history.canUndo() ? 1 : 0.4);
            redo.setOpacity(history.canRedo() ? 1 : 0.4);
        });
        getStyleClass().addAll("row", "studio-bar");
        setMinWidth(0);
        getChildren()
                .addAll(
                        menu("Level", Feather.MAP, this::levels),
                        edit,
                        menu("Designs", Feather.BOOKMARK, this::savedDesigns),
                        menu("Compare", Feather.COPY, this::rivals),
                        Widgets.button(
                                "Replay my run", Feather.REPEAT, () -> studio.act(studio::replay), "small", "quiet"),
                        menu("Export", Feather.DOWNLOAD, this::exports),
                        undo,
                        redo);
    }

    private List<MenuItem> levels() {
        List<MenuItem> items = new ArrayList<>();
        for (Room room : Room.values()) {
            items.add(item(Names.asWords(Names.of(room)), () -> showLevel(room)));
        }
        for (StudioLevels builtIn : StudioLevels.values()) {
            items.add(item(Names.asWords(Names.of(builtIn)), () -> showLevel(builtIn.level())));
        }
        MenuItem save = item("Save as a Tiled map…", this::saveMap);
        save.setDisable(!(history.level() instanceof TileLevel));
        MenuItem fresh = item("New level", () -> {
            if (showLevel(Brush.blankLevel())) {
                studio.setEditing(true);
            }
        });
        Collections.addAll(items, new SeparatorMenuItem(), fresh, item("Open a Tiled map…", this::openMap), save);
        return items;
    }

    private List<MenuItem> savedDesigns() {
        List<MenuItem> items = new ArrayList<>(List.of(item("Save this design…", this::saveDesign)));
        designs.saved()
                .forEach(design -> items.add(item(
                        design.label(),
                        () -> history.change(JumperSpec.SPEC.apply(history.now(), design.assignments())))));
        if (items.size() > 1) {
            items.add(1, new SeparatorMenuItem());
        }
        return items;
    }

    private List<MenuItem> rivals() {
        List<MenuItem> items = new ArrayList<>(List.of(
                item("With nothing", () -> studio.compareWith(Optional.empty())),
                item(
                        "With this design as it is now",
                        () -> studio.compareWith(Optional.of(Designs.of("Before", history.now())))),
                new SeparatorMenuItem()));
        Stream.concat(designs.saved().stream(), Designs.presets().stream())
                .forEach(design ->
                        items.add(item("With " + design.label(), () -> studio.compareWith(Optional.of(design)))));
        return items;
    }

    private List<MenuItem> exports() {
        return Stream.concat(
                        Arrays.stream(Target.values())
                                .map(target -> item("As a game in " + target.label() + "…", () -> export(target))),
                        Stream.of(item("Copy as a sim block", studio::copyAsBlock)))
                .toList();
    }

    private boolean showLevel(Level level) {
        boolean shown = mayLeaveTheLevel();
        if (shown) {
            history.change(history.now().with(JumperSpec.LEVEL, level));
        }
        return shown;
    }

    /** A painted level is kept only while it is the studio's own, unless it has been saved as a map. */
    private boolean mayLeaveTheLevel() {
        Level level = history.level();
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
                getScene().getWindow(),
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

    private void saveDesign() {
        Dialogs.askForText(getScene().getWindow(), "Save this design", "Name").ifPresent(name -> {
            designs.save(name, history.now());
            notice.say("Saved under Designs.");
        });
    }

    private void openMap() {
        if (!mayLeaveTheLevel()) {
            return;
        }
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open a Tiled map");
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter("Tiled maps", "*.tmx", "*.tmj", "*.json", "*.xml"));
        Optional.ofNullable(chooser.showOpenDialog(getScene().getWindow())).ifPresent(file -> map.open(file.toPath()));
    }

    /** The file chooser asks about a name that is taken, but not about that name with its ending added. */
    private void saveMap() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save as a Tiled map");
        chooser.setInitialFileName("level.tmx");
        File chosen = chooser.showSaveDialog(getScene().getWindow());
        if (chosen == null) {
            return;
        }
        boolean whole = chosen.getName().toLowerCase(Locale.ROOT).endsWith(".tmx");
        Path file = Path.of(whole ? chosen.getPath() : chosen + ".tmx");
        TileLevel level = (TileLevel) history.level();
        write(file, whole || Files.notExists(file) ? List.of() : List.of(file), () -> {
            TiledWriter.write(level, file);
            lastSaved = level;
        });
    }

    private void export(Target target) {
        CodeExport export = new CodeExport(target, history.now());
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose where the game's folder goes");
        File parent = chooser.showDialog(getScene().getWindow());
        if (parent == null) {
            return;
        }
        Path folder = parent.toPath().resolve("my-jump-" + Names.of(target));
        write(folder, export.clashes(folder), () -> export.writeInto(folder));
    }

    private interface Writing {
        void run() throws IOException;
    }

    private void write(Path place, List<Path> clashes, Writing writing) {
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OK_DONE);
        String question = "Replace " + Numbers.counted(clashes.size(), "file") + "?";
        String names = clashes.stream().map(Path::toString).collect(joining("\n"));
        if (!clashes.isEmpty()
                && !Dialogs.ask(getScene().getWindow(), question, names, replace, ButtonType.CANCEL)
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

    private MenuItem item(String text, Runnable action) {
        return Widgets.item(text, () -> studio.act(action));
    }

    private static MenuButton menu(String name, Feather icon, Supplier<List<MenuItem>> items) {
        // A menu with no items never opens.
        MenuButton menu = Styles.classed(new MenuButton(name, new FontIcon(icon), new MenuItem()), "small", "quiet");
        menu.setId("studio-" + name.toLowerCase(Locale.ROOT));
        menu.setAccessibleText(name);
        menu.setOnShowing(event -> menu.getItems().setAll(items.get()));
        return menu;
    }
}
