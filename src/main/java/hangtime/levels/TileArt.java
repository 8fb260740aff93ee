package hangtime.levels;

import hangtime.draw.Bitmap;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import java.util.List;

/** The pictures that a level is drawn with. They change nothing about how it plays. */
public interface TileArt {
    /** A picture and the part of the world that it fills. */
    record Sprite(Bitmap bitmap, Box box, double opacity) {}

    /** The pictures that reach into a region, from the back to the front. */
    List<Sprite> spritesIn(Box region);

    /** Whether a picture stands for this solid cell. If none does, it needs a plain block. */
    boolean showsSolid(TileGrid.Cell cell);

    boolean showsPlatform(TileGrid.Cell cell);

    /** Whether a picture stands for this piece, so that ours must not be drawn over it. */
    default boolean showsPiece(Piece piece, TileGrid.Cell cell) {
        return false;
    }

    /** Whether a picture stands for the goal, so that it needs no flag. */
    default boolean showsGoal() {
        return false;
    }

    /** The pictures of the coin in a cell. {@link #spritesIn} leaves them out, since they go when it is collected. */
    default List<Sprite> spritesOfCoin(TileGrid.Cell cell) {
        return List.of();
    }
}
