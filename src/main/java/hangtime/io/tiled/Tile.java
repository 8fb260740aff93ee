package hangtime.io.tiled;

import hangtime.draw.Bitmap;
import hangtime.physics.Box;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Optional;

/**
 * One of a tileset's tiles, as it is placed.
 *
 * @param gid its id in the tileset, with the flips of a global id
 */
record Tile(Tileset tileset, int gid) {
    Traits traits() {
        return details().traits();
    }

    int width() {
        return details().width();
    }

    int height() {
        return details().height();
    }

    Optional<Bitmap> bitmap() {
        return tileset.bitmap(gid);
    }

    /** The same tile, turned clockwise by some quarters. */
    Tile turned(int quarters) {
        int flips = (has(Gid.FLIPPED_DOWN) ? 0 : Gid.FLIPPED_ACROSS)
                | (has(Gid.FLIPPED_ACROSS) ? Gid.FLIPPED_DOWN : 0)
                | (has(Gid.FLIPPED_DIAGONALLY) ? 0 : Gid.FLIPPED_DIAGONALLY);
        return quarters == 0 ? this : new Tile(tileset, Gid.tile(gid) | flips).turned(quarters - 1);
    }

    /** Whether only its picture tells that it is a slope. */
    boolean looksLikeASlope() {
        return !traits().shaped() && traits().meaning() != Meaning.SLOPE && tileset.looksLikeASlope(Gid.tile(gid));
    }

    /** Whether it is upside down or on its side. */
    boolean isTurned() {
        return has(Gid.FLIPPED_DOWN) || has(Gid.FLIPPED_DIAGONALLY);
    }

    /** Where its picture is, in a cell of a layer. A large one sticks out upwards and to the right. */
    Box boxIn(Box cell, Grid grid) {
        boolean diagonal = has(Gid.FLIPPED_DIAGONALLY);
        Tileset.Shape shape = tileset.shape(diagonal ? height() : width(), diagonal ? width() : height(), grid);
        double left = cell.left() + shape.offsetX();
        double bottom = cell.bottom() + shape.offsetY();
        return new Box(left, bottom - shape.height(), left + shape.width(), bottom);
    }

    /** Its collision shapes, when its picture fills a box. It has none if it collides as a whole. */
    List<Outline> shapesIn(Box box) {
        if (details().shapes().isEmpty()) {
            return List.of();
        }
        AffineTransform place = AffineTransform.getTranslateInstance(
                has(Gid.FLIPPED_ACROSS) ? box.right() : box.left(), has(Gid.FLIPPED_DOWN) ? box.bottom() : box.top());
        place.scale(
                (box.right() - box.left()) * (has(Gid.FLIPPED_ACROSS) ? -1 : 1),
                (box.bottom() - box.top()) * (has(Gid.FLIPPED_DOWN) ? -1 : 1));
        if (has(Gid.FLIPPED_DIAGONALLY)) {
            place.concatenate(new AffineTransform(0, 1, 1, 0, 0, 0));
        }
        place.scale(1.0 / width(), 1.0 / height());
        return details().shapes().stream().map(shape -> shape.moved(place)).toList();
    }

    Tileset.Details details() {
        return tileset.details(Gid.tile(gid));
    }

    private boolean has(int flip) {
        return (gid & flip) != 0;
    }
}
