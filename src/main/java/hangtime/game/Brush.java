package hangtime.game;

import hangtime.levels.BodySize;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.physics.TileGrid.Cell;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a level is painted with. A cell holds one thing. Each stroke gives a new level, and leaves the old one for undo. */
public enum Brush {
    SOLID("Ground", "Solid from every side."),
    PLATFORM("Platform", "You can jump up through it, and stand on it."),
    SPIKES("Spikes", "They send you back to the start, or to your last checkpoint."),
    COIN("Coin", "Something to collect."),
    SPRING("Spring", "It throws you upward."),
    CHECKPOINT("Checkpoint", "Once you have touched it, spikes send you back here."),
    START("Start", "Where the level begins."),
    GOAL("Goal", "Where the level ends."),
    ERASE("Erase", "The right mouse button erases too.");

    private final String title;
    private final String explanation;

    Brush(String title, String explanation) {
        this.title = title;
        this.explanation = explanation;
    }

    public String title() {
        return title;
    }

    public String explanation() {
        return explanation;
    }

    public Optional<Piece> piece() {
        return switch (this) {
            case SPIKES -> Optional.of(Piece.SPIKES);
            case COIN -> Optional.of(Piece.COIN);
            case SPRING -> Optional.of(Piece.SPRING);
            case CHECKPOINT -> Optional.of(Piece.CHECKPOINT);
            case SOLID, PLATFORM, START, GOAL, ERASE -> Optional.empty();
        };
    }

    /** Whether a level has only one of these, which the brush moves. */
    public boolean isMarker() {
        return this == START || this == GOAL;
    }

    /**
     * Paints some of a level's cells, and goes round those that it may not. The start or the goal moves to the last.
     *
     * @throws BadInputException if there is no room there for the start or the goal
     */
    public TileLevel paint(TileLevel level, List<Cell> cells, BodySize body) {
        TileLevel painted = isMarker()
                ? moved(level, cells.get(cells.size() - 1), body)
                : filled(
                        level,
                        cells.stream()
                                .filter(cell -> mayPaint(level, cell, body))
                                .toList());
        // A map keeps its art until something in it changes.
        return painted.equals(level.withoutArt()) ? level : painted;
    }

    /** Nothing buries the start, and only erasing takes the goal away. */
    public boolean mayPaint(TileLevel level, Cell cell, BodySize body) {
        if (this == ERASE || isMarker()) {
            return true;
        }
        Box box = level.solids().boxOf(cell);
        Box start = body.at(level.start());
        return !cell.equals(level.startCell())
                && !level.goalCell().equals(Optional.of(cell))
                && !(this == SOLID && box.overlaps(start))
                && !(this == SPIKES && Piece.SPIKES.hitbox(box).overlaps(start));
    }

    private TileLevel filled(TileLevel level, List<Cell> cells) {
        BitSet stroke = new BitSet();
        cells.forEach(cell -> stroke.set(cell.row() * level.solids().columns() + cell.column()));
        Map<Piece, BitSet> pieces = new EnumMap<>(Piece.class);
        for (Piece kind : Piece.values()) {
            pieces.put(
                    kind,
                    with(level.gridOf(kind), stroke, piece().equals(Optional.of(kind)))
                            .filled());
        }
        return new TileLevel(
                with(level.solids(), stroke, this == SOLID),
                with(level.platforms(), stroke, this == PLATFORM),
                level.startCell(),
                level.goalCell().filter(goal -> this != ERASE || !cells.contains(goal)),
                pieces,
                Optional.empty());
    }

    /** A marker that is put in the ground stands on top of it. */
    private TileLevel moved(TileLevel level, Cell wanted, BodySize body) {
        int row = wanted.row();
        while (level.isGround(wanted.column(), row)) {
            row--;
        }
        Cell cell = new Cell(wanted.column(), row);
        if (row < 0) {
            throw new BadInputException("That is inside a wall. Choose somewhere with air.");
        } else if (this == START
                ? level.goalCell().equals(Optional.of(cell))
                : level.startCell().equals(cell)) {
            throw new BadInputException("The start and the goal cannot be in the same place.");
        }
        TileLevel cleared = filled(level, List.of(cell));
        return withRoomToStart(
                new TileLevel(
                        cleared.solids(),
                        cleared.platforms(),
                        this == START ? cell : level.startCell(),
                        this == GOAL ? Optional.of(cell) : level.goalCell(),
                        cleared.pieces(),
                        Optional.empty()),
                body);
    }

    static TileLevel withRoomToStart(TileLevel level, BodySize body) {
        if (!level.hasRoomFor(body.at(level.start()))) {
            throw new BadInputException("The jumper would have no room to start there. It is %s px wide and %s px high."
                    .formatted(Numbers.brief(body.width()), Numbers.brief(body.height())));
        }
        return level;
    }

    /** A grid that the stroke does not change is shared, so that undo holds no copy of it. */
    private static TileGrid with(TileGrid grid, BitSet stroke, boolean filled) {
        BitSet cells = (BitSet) grid.filled().clone();
        if (filled) {
            cells.or(stroke);
        } else {
            cells.andNot(stroke);
        }
        return cells.equals(grid.filled()) ? grid : grid.filling(cells);
    }
}
