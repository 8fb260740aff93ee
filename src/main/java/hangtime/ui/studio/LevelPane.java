package hangtime.ui.studio;

import hangtime.draw.Area;
import hangtime.engine.Lane;
import hangtime.game.Game;
import hangtime.levels.TileLevel;
import hangtime.studio.search.Route;
import hangtime.studio.search.Suggestion;
import hangtime.study.SimCardPresenter;
import hangtime.study.studio.Designs;
import hangtime.study.studio.LevelList;
import hangtime.study.studio.OverviewNeed;
import hangtime.study.studio.PaintPresenter;
import hangtime.study.studio.SlidersPresenter;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The right of the studio: the level, to try or to paint, with what the play tester has to say under it. */
final class LevelPane extends VBox {
    private final StudioPresenter studio;
    private final StudioActions actions;
    private final Designs designs;
    private final BooleanProperty painting = new SimpleBooleanProperty();
    private final Playfield playfield;
    private final LevelEditor editor;
    private boolean staysPainting;

    LevelPane(
            SlidersPresenter sliders, StudioActions actions, MapWatcher map, ScreenContext context, Lifetime lifetime) {
        this.actions = actions;
        studio = actions.studio();
        designs = sliders.designs();
        Searcher searcher = new Searcher(studio, context.pulse(), lifetime);
        lifetime.watch(map.notes(), searcher.tester()::setMapNotes);
        LevelMap overview = new LevelMap(studio, searcher, context.look(), lifetime);
        OverviewNeed need = new OverviewNeed();
        Runnable fitOverview = () -> Styles.show(overview, !painting.get() && need.isNeeded());
        Node compare = StudioActions.menu("compare", "Compare", Feather.COPY, this::comparisons);
        studio.watch(() -> studio.game().controller(), now -> Styles.show(compare, now == Game.Controller.SLIDERS));
        playfield = new Playfield(
                studio,
                searcher,
                List.of(modeSwitch(lifetime), compare),
                (pen, camera, view) -> {
                    boolean before = need.isNeeded();
                    need.see(studio.level(), camera, view, new Area(0, 0, getWidth(), getHeight()));
                    if (need.isNeeded() != before) {
                        // The scene may be drawn in the middle of a layout.
                        Platform.runLater(fitOverview);
                    }
                },
                card -> {
                    overview.showBody(card.experiment()
                            .position(card.experiment().runners().get(0)));
                    sliders.setScale(card.scale());
                },
                context,
                lifetime);
        PaintPresenter paint = new PaintPresenter(studio);
        actions.notice().follow(paint);
        editor = new LevelEditor(paint, searcher, modeSwitch(lifetime), context.look(), lifetime);
        overview.onCell(
                cell -> searcher.reach().flatMap(reach -> reach.routeNear(cell)).ifPresent(this::watch));
        // The notice lies over the sky, since a level that moved to make room for it would move under the brush.
        StackPane noticeSlot = Styles.classed(new StackPane(new NoticeView(actions.notice())), "notice-slot");
        noticeSlot.setPickOnBounds(false);
        StackPane stage = new StackPane(playfield, editor, noticeSlot);
        stage.setMinSize(0, 0);
        stage.setPrefHeight(0);
        setVgrow(stage, Priority.ALWAYS);
        getStyleClass().add("level-pane");
        setMinWidth(0);
        getChildren()
                .addAll(
                        stage,
                        overview,
                        new LayerChoices(map.maps()),
                        new ReachBar(searcher, this::watch, this::preview));
        Runnable fit = () -> {
            boolean tiles = studio.level() instanceof TileLevel;
            painting.set(painting.get() && tiles);
            Styles.show(editor, painting.get());
            Styles.show(playfield, !painting.get());
            fitOverview.run();
        };
        studio.onChange(fit);
        painting.subscribe(fit);
        studio.onChangeOf(studio.code()::runs, any -> {
            painting.set(painting.get() && staysPainting);
            staysPainting = false;
            playfield.restart();
            if (studio.code().keyboard().goesToTheScene()) {
                focus();
            }
        });
    }

    SimCardPresenter<?> card() {
        return playfield.card();
    }

    /** Gives the keyboard to the scene, or to the painter. */
    void focus() {
        if (painting.get()) {
            editor.focus();
        } else {
            playfield.focusScene();
        }
    }

    void setPainting(boolean paint) {
        if (paint) {
            actions.notice().say(new LevelList(studio).prepareToPaint());
        }
        painting.set(paint);
        // A click on a card hands the keyboard to its scene a moment later.
        Platform.runLater(this::focus);
    }

    /** Running code turns to the scene, but this run is only wanted for its arc. */
    void paintThroughTheNextRun() {
        staysPainting = true;
        painting.set(studio.level() instanceof TileLevel);
    }

    private Node modeSwitch(Lifetime lifetime) {
        return new SegmentedChoice<>(
                List.of(
                        new SegmentedChoice.Option<>(false, "Try", Feather.ACTIVITY),
                        new SegmentedChoice.Option<>(true, "Paint", Feather.EDIT_2)),
                painting,
                paint -> actions.run(() -> setPainting(paint)),
                lifetime);
    }

    private void watch(Route route) {
        painting.set(false);
        playfield.watch(route);
    }

    private void preview(Suggestion suggestion) {
        painting.set(false);
        playfield.preview(suggestion);
    }

    private List<MenuItem> comparisons() {
        List<MenuItem> items = new ArrayList<>(List.of(
                actions.item("Replay my last run with this jump", playfield.hasTake(), playfield::replay),
                new SeparatorMenuItem(),
                actions.item("With nothing", () -> playfield.compareWith(Optional.empty())),
                rival("With this jump as it is now", Designs.of("Before", studio.settings())),
                new SeparatorMenuItem()));
        designs.all().forEach(design -> items.add(rival("With %s".formatted(design.label()), design)));
        return items;
    }

    private MenuItem rival(String text, Lane design) {
        return actions.item(text, () -> playfield.compareWith(Optional.of(design)));
    }
}
