package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.draw.Scenery;
import hangtime.draw.Sprites;
import hangtime.draw.Stroke;
import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.levels.Level;
import hangtime.levels.Piece;
import hangtime.levels.Room;
import hangtime.levels.Tally;
import hangtime.levels.TileArt;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.physics.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws a level: its sky, its walls, its tiles and its flag. */
public record LevelPainter(Pen pen, Camera camera, Area view, Settings settings) {
    private static final Rgb WOOD = Rgb.of(0xB9762F);
    /** Tiles smaller than this on the surface are too small to make out, and too many to draw one by one. */
    private static final double SMALLEST_TILE = 3;

    public void paint() {
        Level level = settings.get(JumperSpec.LEVEL);
        boolean onMoon = settings.get(JumperSpec.GRAVITY) == JumperSpec.MOON.gravity();
        Scenery scenery = Scenery.of(onMoon ? World.MOON : World.EARTH);
        double floor = camera.y(0);
        double ceiling = camera.y(level.top(settings.get(JumperSpec.CEILING)));
        scenery.paint(pen, view, floor, ceiling + roofThickness(level) * camera.zoom());
        scenery.paintFloor(pen, view, floor + 1, 2);
        if (level instanceof TileLevel tiles) {
            paintTiles(tiles);
        } else {
            ((Room) level).ledge().ifPresent(ledge -> Sprites.masonry(pen, camera.onSurface(ledge)));
        }
        Area outside = view.inset(-2);
        double left = Math.max(outside.x(), camera.x(0));
        double right = Math.min(outside.right(), camera.x(level.width()));
        double wall = Math.min(floor, outside.bottom()) - outside.y();
        Sprites.masonry(pen, new Area(left, outside.y(), right - left, ceiling - outside.y()));
        Sprites.masonry(pen, new Area(outside.x(), outside.y(), left - outside.x(), wall));
        Sprites.masonry(pen, new Area(right, outside.y(), outside.right() - right, wall));
    }

    /** The depth of the unbroken rows of tiles at the top of a level. */
    private static double roofThickness(Level level) {
        if (!(level instanceof TileLevel tiles)) {
            return 0;
        }
        TileGrid solids = tiles.solids();
        return solids.cellHeight()
                * IntStream.range(0, solids.rows())
                        .takeWhile(row ->
                                IntStream.range(0, solids.columns()).allMatch(column -> solids.isFilled(column, row)))
                        .count();
    }

    /** The pieces as a run has left them, and the flag. They change, so they belong to a scene's moving layer. */
    public void paintPieces(Tally tally) {
        if (settings.get(JumperSpec.LEVEL) instanceof TileLevel level) {
            for (Piece piece : level.pieces().keySet()) {
                for (TileGrid.Cell cell : level.cellsOf(piece, seen())) {
                    if (piece != Piece.COIN || !tally.coins().contains(cell)) {
                        PieceArt.paint(
                                pen,
                                piece,
                                camera.onSurface(level.solids().boxOf(cell)),
                                tally.checkpoint().equals(Optional.of(cell)));
                    }
                }
            }
            level.goal().ifPresent(goal -> PieceArt.paintGoal(pen, camera.onSurface(goal), tally.finished()));
        }
    }

    private Box seen() {
        Point from = camera.toWorld(view.x(), view.y());
        Point to = camera.toWorld(view.right(), view.bottom());
        return new Box(from.x(), -from.height(), to.x(), -to.height());
    }

    /** The walls and platforms alone, with nothing behind them. */
    public void paintTiles(TileLevel level) {
        Box seen = seen();
        TileGrid solids = level.solids();
        TileGrid platforms = level.platforms();
        Rgb stone = pen.colour(Role.PANEL).mixed(Rgb.of(0x8F8574), pen.theme().isDark() ? 0.35 : 0.5);
        if (Math.min(solids.cellWidth(), solids.cellHeight()) * camera.zoom() < SMALLEST_TILE) {
            paintFromAfar(platforms, WOOD);
            paintFromAfar(solids, stone.mixed(pen.colour(Role.INK), 0.2));
            return;
        }
        Optional<TileArt> art = level.art();
        art.ifPresent(pictures -> pictures.spritesIn(seen)
                .forEach(sprite -> pen.image(sprite.bitmap(), camera.onSurface(sprite.box()), sprite.opacity())));
        List<TileGrid.Cell> inView = solids.cellsIn(seen);
        paintBlocks(
                solids,
                inView.stream()
                        .filter(cell -> solids.isFilled(cell.column(), cell.row()))
                        .filter(cell -> art.isEmpty() || !art.get().showsSolid(cell))
                        .toList(),
                stone);
        for (TileGrid.Cell cell : inView) {
            if (platforms.isFilled(cell.column(), cell.row())
                    && (art.isEmpty() || !art.get().showsPlatform(cell))) {
                Box box = platforms.boxOf(cell);
                paintPlank(camera.onSurface(
                        new Box(box.left(), box.top(), box.right(), box.top() + platforms.thickness())));
            }
        }
    }

    /** Samples the grid across the view and draws each run of filled samples, at a cost that no level can raise. */
    private void paintFromAfar(TileGrid grid, Rgb colour) {
        double step = SMALLEST_TILE / 2;
        for (double y = view.y(); y < view.bottom(); y += step) {
            double run = 0;
            for (double x = view.x(); x < view.right() || run > 0; x += step) {
                Point at = camera.toWorld(x + step / 2, y + step / 2);
                int column = (int) Math.floor(at.x() / grid.cellWidth());
                int row = (int) Math.floor(grid.rows() - at.height() / grid.cellHeight());
                if (x < view.right() && grid.isFilled(column, row)) {
                    run += step;
                } else if (run > 0) {
                    pen.fill(new Area(x - run, y, run, step).snapped(1), 0, colour);
                    run = 0;
                }
            }
        }
    }

    private void paintBlocks(TileGrid solids, List<TileGrid.Cell> filled, Rgb stone) {
        // Every joint is drawn before any face, so that neighbours share one line.
        filled.forEach(cell ->
                pen.fill(camera.onSurface(solids.boxOf(cell)).inset(-0.6), 0, stone.mixed(pen.colour(Role.INK), 0.35)));
        for (TileGrid.Cell cell : filled) {
            Area tile = camera.onSurface(solids.boxOf(cell)).inset(0.6);
            pen.fill(tile, 1.5, stone.mixed(Rgb.WHITE, 0.14 * Scenery.scatter(cell.column() * 31L + cell.row())));
            if (!solids.isFilled(cell.column(), cell.row() - 1)) {
                Area rim = new Area(tile.x(), tile.y(), tile.width(), tile.height() * 0.14);
                pen.fill(rim, 1.5, stone.mixed(Rgb.WHITE, 0.4));
            }
        }
    }

    private void paintPlank(Area plank) {
        double drop = plank.width() * 0.22;
        Stroke brace = Stroke.solid(WOOD.faded(0.55), 1.2);
        double y = plank.bottom();
        pen.line(brace, plank.x() + drop, y, plank.centreX(), y + drop, plank.right() - drop, y);
        pen.fill(plank.inset(-0.3), 0, WOOD);
    }
}
