package hangtime.levels;

import hangtime.engine.Point;
import hangtime.physics.Box;
import hangtime.physics.Sweep;
import hangtime.physics.TileGrid;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What one step's move made of a level's pieces, whichever controller moved the body. Spikes end the move, so whatever
 * lies beyond them is not touched. It is left to the caller to launch the body, or to start it again.
 */
public final class Touches {
    private final Set<Piece> acted = EnumSet.noneOf(Piece.class);
    private final Sweep move;
    private final Box bounds;
    private Tally tally;
    private double toSpikes = Double.POSITIVE_INFINITY;

    /** @param grounded whether the move ended on the ground */
    public Touches(Level level, Tally before, Sweep move, boolean grounded) {
        this.move = move;
        bounds = move.bounds();
        tally = before;
        if (level instanceof TileLevel tiles) {
            touch(tiles, grounded);
        }
    }

    public Tally tally() {
        return tally;
    }

    public boolean has(Piece piece) {
        return acted.contains(piece);
    }

    private void touch(TileLevel level, boolean grounded) {
        for (TileGrid.Cell cell : touched(level, Piece.SPIKES)) {
            toSpikes = Math.min(toSpikes, move.distanceTo(level.hitbox(Piece.SPIKES, cell)));
            acted.add(Piece.SPIKES);
        }
        for (TileGrid.Cell cell : touched(level, Piece.COIN)) {
            if (!tally.coins().contains(cell)) {
                tally = tally.withCoin(cell);
                acted.add(Piece.COIN);
            }
        }
        for (TileGrid.Cell cell : touched(level, Piece.CHECKPOINT)) {
            if (enters(level.hitbox(Piece.CHECKPOINT, cell))
                    && !tally.checkpoint().equals(Optional.of(cell))) {
                tally = tally.withCheckpoint(cell, placeToRestart(level, cell));
                acted.add(Piece.CHECKPOINT);
            }
        }
        // A body that a spring has launched takes a step or two to leave it, and is not launched again in those.
        for (TileGrid.Cell cell : touched(level, Piece.SPRING)) {
            if (!has(Piece.SPIKES) && (grounded || enters(level.hitbox(Piece.SPRING, cell)))) {
                acted.add(Piece.SPRING);
            }
        }
        if (!tally.finished() && level.goal().filter(this::reaches).isPresent()) {
            tally = tally.withGoal();
        }
        if (has(Piece.SPIKES)) {
            tally = tally.withDeath();
        }
    }

    /** In the order that the move comes to them. */
    private List<TileGrid.Cell> touched(TileLevel level, Piece piece) {
        List<TileGrid.Cell> near = level.cellsOf(piece, bounds);
        return near.isEmpty()
                ? near
                : near.stream()
                        .filter(cell -> reaches(level.hitbox(piece, cell)))
                        .sorted(Comparator.comparingDouble(cell -> move.distanceTo(level.hitbox(piece, cell))))
                        .toList();
    }

    private boolean reaches(Box target) {
        double distance = move.distanceTo(target);
        return Double.isFinite(distance) && distance <= toSpikes;
    }

    private boolean enters(Box target) {
        return !move.from().overlaps(target);
    }

    /** A checkpoint may have no room for the body, and then the place that it came from is known to be safe. */
    private Point placeToRestart(TileLevel level, TileGrid.Cell checkpoint) {
        Box from = move.from();
        Point came = new Point((from.left() + from.right()) / 2, 0 - from.bottom());
        Point foot = level.footOf(checkpoint);
        return level.hasRoomFor(from.moved(foot.x() - came.x(), came.height() - foot.height())) ? foot : came;
    }
}
