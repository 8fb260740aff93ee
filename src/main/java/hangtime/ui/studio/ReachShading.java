package hangtime.ui.studio;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Pen;
import hangtime.draw.Role;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.studio.search.Route;
import hangtime.studio.search.RouteSearch;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.sim.SceneLayer;
import java.util.function.Consumer;

/** Shades the tile tops that the search has reached, and marks the pits. A press on a shaded one plays the way there. */
record ReachShading(StudioPresenter studio, Searcher searcher, Consumer<Route> watch) implements SceneLayer {
    private static final double BAND = 5;

    @Override
    public void paint(Pen pen, Camera camera, Area view) {
        if (!(studio.level() instanceof TileLevel level)) {
            return;
        }
        if (RouteSearch.floorIsAPit(level)) {
            paintSpikes(pen, camera, view, level.solids());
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

    private static void paintSpikes(Pen pen, Camera camera, Area view, TileGrid solids) {
        double floor = camera.y(0);
        double width = solids.cellWidth() * camera.zoom();
        double spike = width / Math.max(1, Math.round(width / 9));
        int first = (int) Math.max(0, camera.toWorld(view.x(), 0).x() / solids.cellWidth());
        for (int column = first;
                column < solids.columns() && camera.x(column * solids.cellWidth()) < view.right();
                column++) {
            double left = camera.x(column * solids.cellWidth());
            for (double x = left; x < left + width - 1 && !solids.isFilled(column, solids.rows() - 1); x += spike) {
                pen.fillPolygon(pen.colour(Role.BAD), x, floor, x + spike / 2, floor - 9, x + spike, floor);
            }
        }
    }
}
