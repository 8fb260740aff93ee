package hangtime.levels;

import hangtime.engine.Point;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.text.ConflictException;
import hangtime.text.Unit;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A level made of tiles, whose top edge is its ceiling. The two grids have the same cells.
 *
 * @param pieces for each kind that it has, a bit for each cell as in the grids; never changed once they are here
 */
public record TileLevel(
        TileGrid solids,
        TileGrid platforms,
        TileGrid.Cell startCell,
        Optional<TileGrid.Cell> goalCell,
        Map<Piece, BitSet> pieces,
        Optional<TileArt> art)
        implements Level {
    public static final double PLATFORM_THICKNESS = 4;
    public static final int MOST_CELLS = 16_000_000;

    public TileLevel {
        Map<Piece, BitSet> present = new EnumMap<>(Piece.class);
        present.putAll(pieces);
        present.values().removeIf(BitSet::isEmpty);
        pieces = Collections.unmodifiableMap(present);
    }

    /** A level that has no pieces, and is drawn as plain blocks. */
    public TileLevel(TileGrid solids, TileGrid platforms, TileGrid.Cell startCell, Optional<TileGrid.Cell> goalCell) {
        this(solids, platforms, startCell, goalCell, Map.of(), Optional.empty());
    }

    /** What is left of this level once it is saved and read back. */
    public TileLevel withoutArt() {
        return new TileLevel(solids, platforms, startCell, goalCell, pieces, Optional.empty());
    }

    public TileLevel withPieces(Map<Piece, BitSet> others) {
        return new TileLevel(solids, platforms, startCell, goalCell, others, art);
    }

    /** The cells that hold a kind of piece. Their boxes are whole cells, and not its hitboxes. */
    public TileGrid gridOf(Piece piece) {
        return solids.filling(pieces.getOrDefault(piece, new BitSet()));
    }

    /** Those of them that a region reaches into. */
    public List<TileGrid.Cell> cellsOf(Piece piece, Box region) {
        return pieces.containsKey(piece) ? gridOf(piece).filledIn(region) : List.of();
    }

    public int count(Piece piece) {
        return gridOf(piece).filled().cardinality();
    }

    public Box hitbox(Piece piece, TileGrid.Cell cell) {
        return piece.hitbox(solids.boxOf(cell));
    }

    /** Whether a cell is a wall or a platform. */
    public boolean isGround(int column, int row) {
        return solids.isFilled(column, row) || platforms.isFilled(column, row);
    }

    /** The middle of a cell's lower edge. */
    public Point footOf(TileGrid.Cell cell) {
        Box box = solids.boxOf(cell);
        return new Point((box.left() + box.right()) / 2, 0 - box.bottom());
    }

    @Override
    public Point start() {
        return footOf(startCell);
    }

    @Override
    public double width() {
        return solids.columns() * solids.cellWidth();
    }

    @Override
    public double top(double ceiling) {
        return solids.rows() * solids.cellHeight();
    }

    @Override
    public Optional<Box> goal() {
        return goalCell.map(solids::boxOf);
    }

    /** Whether a body there would be clear of walls and spikes. */
    public boolean hasRoomFor(Box body) {
        return walls(0).overlapping(body) == null
                && cellsOf(Piece.SPIKES, body).stream()
                        .noneMatch(cell -> hitbox(Piece.SPIKES, cell).overlaps(body));
    }

    @Override
    public void requireRoomToStart(BodySize size, double ceiling) {
        Box body = size.at(start());
        if (!hasRoomFor(body)) {
            String wording = walls(0).overlapping(body) != null
                    ? "The start is inside a wall, in row %s of the level. The jumper is %s wide and %s high, and needs that much air there."
                    : "The start is on spikes, in row %s of the level. The jumper is %s wide and %s high, and needs that much air there.";
            throw new ConflictException(scale -> wording.formatted(
                    String.valueOf(startCell.row() + 1),
                    Unit.LENGTH.format(size.width(), scale),
                    Unit.LENGTH.format(size.height(), scale)));
        }
    }
}
