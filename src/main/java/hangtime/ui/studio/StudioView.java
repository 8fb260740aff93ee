package hangtime.ui.studio;

import hangtime.engine.Lane;
import hangtime.engine.Script;
import hangtime.game.Brush;
import hangtime.game.Game;
import hangtime.lab.LabGames;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.studio.search.Route;
import hangtime.study.SimCardPresenter;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.BadInputException;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** The studio: a bar of menus over either the card or the level editor, and what the search has to say. */
public final class StudioView extends VBox {
    private final ScreenContext context;
    private final StudioPresenter studio;
    private final Searcher searcher;
    private final MapFile map;
    private final Lifetime cardLifetime = new Lifetime();
    private final VBox slot = new VBox();
    private final Notice notice = new Notice();
    private final LevelMap overview;
    private final LevelEditor editor;
    private final String chapter;
    private Playfield playfield;

    /** Runs that are saved from here go in the journal under {@code chapter}. */
    public StudioView(ScreenContext context, String chapter, Lifetime lifetime) {
        this.context = context;
        this.chapter = chapter;
        Designs designs = new Designs(context.notebook());
        studio = new StudioPresenter(
                context.notebook().games(),
                Game.of("My game", designs.leftOpen()),
                new LabGames(context.lab(), Platform::runLater));
        searcher = new Searcher(studio, lifetime);
        map = new MapFile(studio, notice, lifetime);
        overview = new LevelMap(studio, searcher, context.look(), lifetime);
        editor = new LevelEditor(studio, searcher, context, notice, lifetime);
        playfield = playfield(Lane.SINGLE, Script.EMPTY);
        lifetime.add(cardLifetime::end);
        overview.onCell(cell -> searcher.reach()
                .flatMap(reach -> LevelMap.routeNear(reach, cell))
                .ifPresent(this::watch));
        ReachBar reach = new ReachBar(studio, searcher, this::watch);
        StudioBar bar = new StudioBar(this, notice, studio, designs, map);
        getStyleClass().add("studio");
        setMinWidth(0);
        getChildren().addAll(bar, notice, new LayerChoices(map), reach, slot, overview);
        studio.onChange(() -> {
            playfield.showDesign();
            fitParts();
        });
        // Whatever ends a drag or a key press ends a step of undo, and is the moment to save.
        EventHandler<Event> settle = event -> Platform.runLater(() -> {
            studio.endGesture();
            designs.leaveOpen(studio.settings(), map.file());
        });
        Stream.of(MouseEvent.MOUSE_RELEASED, KeyEvent.KEY_RELEASED, ActionEvent.ACTION)
                .forEach(type -> addEventFilter(type, settle));
        lifetime.add(() -> designs.leaveOpen(studio.settings(), map.file()));
        addEventHandler(KeyEvent.KEY_PRESSED, this::undoByKey);
        setEditing(false);
        designs.mapLeftOpen().ifPresent(map::open);
    }

    public void focus() {
        playfield.view().focusScene();
    }

    /** The design in its level. */
    public SimCardPresenter<?> card() {
        return playfield.view().presenter();
    }

    /** Does something from a menu as one step of undo, and explains it if it cannot be done. */
    void act(Runnable action) {
        notice.say("");
        studio.endGesture();
        try {
            action.run();
        } catch (BadInputException refused) {
            notice.complain(refused.reason());
        }
        studio.endGesture();
    }

    ReadOnlyBooleanProperty editing() {
        return editor.visibleProperty();
    }

    void setEditing(boolean editing) {
        if (editing && !(studio.level() instanceof TileLevel)) {
            act(() -> studio.change(studio.settings().with(JumperSpec.LEVEL, Brush.blankLevel())));
        }
        editor.setVisible(editing);
        slot.getChildren().setAll(editing ? editor : playfield.view());
        fitParts();
    }

    /** Puts another design beside this one, on the same keys, or takes it away again if there is none. */
    void compareWith(Optional<Lane> other) {
        playfield = playfield(
                other.map(lane -> List.of(new Lane("Yours", List.of()), lane)).orElse(Lane.SINGLE), playfield.take());
        setEditing(false);
        playfield.replay();
    }

    void copyAsBlock() {
        notice.say(SimView.copyAsBlock(playfield.view().presenter()));
    }

    void replay() {
        setEditing(false);
        if (playfield.take().edges().isEmpty()) {
            notice.say("There is no run to replay yet. Click the scene and play first.");
        } else {
            playfield.replay();
        }
    }

    private void watch(Route route) {
        setEditing(false);
        playfield.watch(route);
    }

    private Playfield playfield(List<Lane> lanes, Script take) {
        cardLifetime.end();
        Playfield made = new Playfield(studio, searcher, lanes, take, chapter, context, cardLifetime);
        made.view().presenter().onFrame(() -> overview.showBody(made.position()));
        return made;
    }

    private void fitParts() {
        boolean tiles = studio.level() instanceof TileLevel;
        if (editor.isVisible() && !tiles) {
            setEditing(false);
        }
        Styles.show(overview, tiles && !editor.isVisible());
    }

    private void undoByKey(KeyEvent event) {
        if (event.isShortcutDown() && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)) {
            event.consume();
            act(event.getCode() == KeyCode.Y || event.isShiftDown() ? studio::redo : studio::undo);
        }
    }
}
