package hangtime.ui.studio;

import hangtime.game.Brush;
import hangtime.game.StudioLevels;
import hangtime.levels.Level;
import hangtime.levels.Room;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.Names;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The studio's menus: levels, designs, comparing, undo and export. */
final class StudioBar extends FlowPane {
    private final StudioView view;
    private final StudioPresenter studio;
    private final Designs designs;
    private final StudioFiles files;
    private final Notice notice;

    StudioBar(StudioView view, Notice notice, StudioPresenter studio, Designs designs, MapFile map) {
        this.view = view;
        this.notice = notice;
        this.studio = studio;
        this.designs = designs;
        files = new StudioFiles(() -> getScene().getWindow(), studio, map, notice);
        ToggleButton edit =
                Styles.classed(new ToggleButton("Edit the level", new FontIcon(Feather.EDIT_2)), "small", "quiet");
        edit.setOnAction(event -> view.setEditing(edit.isSelected()));
        view.editing().subscribe(editing -> edit.setSelected(editing));
        Button undo = Widgets.iconButton("Undo (Ctrl+Z)", Feather.CORNER_UP_LEFT, () -> view.act(studio::undo));
        Button redo = Widgets.iconButton("Redo (Ctrl+Y)", Feather.CORNER_UP_RIGHT, () -> view.act(studio::redo));
        undo.setId("undo");
        studio.onChange(() -> {
            // A button that is disabled while it has the focus would send the page scrolling to the next control.
            undo.setOpacity(studio.canUndo() ? 1 : 0.4);
            redo.setOpacity(studio.canRedo() ? 1 : 0.4);
        });
        ExportMenu export = new ExportMenu(studio, notice);
        export.getItems().add(item("Copy as a sim block", view::copyAsBlock));
        getStyleClass().addAll("row", "studio-bar");
        setMinWidth(0);
        getChildren()
                .addAll(
                        menu("Level", Feather.MAP, this::levels),
                        edit,
                        menu("Designs", Feather.BOOKMARK, this::savedDesigns),
                        menu("Compare", Feather.COPY, this::rivals),
                        Widgets.button("Replay my run", Feather.REPEAT, () -> view.act(view::replay), "small", "quiet"),
                        export,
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
        MenuItem save = item("Save as a Tiled map…", files::saveMap);
        save.setDisable(!(studio.level() instanceof TileLevel));
        MenuItem fresh = item("New level", () -> {
            if (showLevel(Brush.blankLevel())) {
                view.setEditing(true);
            }
        });
        Collections.addAll(items, new SeparatorMenuItem(), fresh, item("Open a Tiled map…", files::openMap), save);
        return items;
    }

    private List<MenuItem> savedDesigns() {
        List<MenuItem> items = new ArrayList<>(List.of(item("Save this design…", this::saveDesign)));
        designs.saved()
                .forEach(design -> items.add(item(
                        design.label(),
                        () -> studio.change(JumperSpec.SPEC.apply(studio.settings(), design.assignments())))));
        if (items.size() > 1) {
            items.add(1, new SeparatorMenuItem());
        }
        return items;
    }

    private List<MenuItem> rivals() {
        List<MenuItem> items = new ArrayList<>(List.of(
                item("With nothing", () -> view.compareWith(Optional.empty())),
                item(
                        "With this design as it is now",
                        () -> view.compareWith(Optional.of(Designs.of("Before", studio.settings())))),
                new SeparatorMenuItem()));
        Stream.concat(designs.saved().stream(), Designs.presets().stream())
                .forEach(design ->
                        items.add(item("With " + design.label(), () -> view.compareWith(Optional.of(design)))));
        return items;
    }

    private boolean showLevel(Level level) {
        boolean shown = files.mayLeaveTheLevel();
        if (shown) {
            studio.change(studio.settings().with(JumperSpec.LEVEL, level));
        }
        return shown;
    }

    private void saveDesign() {
        Dialogs.askForText(getScene().getWindow(), "Save this design", "Name").ifPresent(name -> {
            designs.save(name, studio.settings());
            notice.say("Saved under Designs.");
        });
    }

    private MenuItem item(String text, Runnable action) {
        return Widgets.item(text, () -> view.act(action));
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
