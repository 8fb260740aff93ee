package hangtime.ui.studio;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Pen;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.studio.search.Route;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.sim.SceneLayer;
import java.util.function.Consumer;

/** Shades the tile tops that the search has reached. A press on a shaded one plays the way there. */
record ReachShading(StudioPresenter studio, Searcher searcher, Consumer<Route> watch) implements SceneLayer {
    private static final double BAND = 5;

    @Override
    public void paint(Pen pen, Camera camera, Area view) {
        if (!(studio.level() instanceof TileLevel level)) {
            return;
        }
        searcher.reach().ifPresent(reach -> LevelMap.paintReached(pen, camera, view, level, reach));
    }

    @Override
    public boolean press(double x, double y, Camera camera) {
        // Only the band itself counts, since any press on the scene is also how it is given the keyboard.
        if (studio.level() instanceof TileLevel level) {
            TileGrid.Cell cell = LevelMap.cellAt(level, camera.toWorld(x, y + BAND));
            if (Math.abs(camera.onSurface(level.solids().boxOf(cell)).y() - y) <= BAND) {
                searcher.reach().flatMap(reach -> reach.routeTo(cell)).ifPresent(watch);
            }
        }
        return false;
    }
}
