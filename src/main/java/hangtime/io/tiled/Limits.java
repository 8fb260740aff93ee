package hangtime.io.tiled;

import hangtime.levels.TileLevel;
import hangtime.text.BadInputException;

/** The limits on a map, and how much of them one file has used while it is parsed. */
final class Limits {
    static final long FILE_BYTES = 400L * 1024 * 1024;
    static final int CELLS_IN_ALL_LAYERS = 4 * TileLevel.MOST_CELLS;
    static final int LAYERS = 1000;
    static final int TILESETS = 1000;
    static final int TILE_SIZE = 4096;
    static final int CORNERS_IN_A_SHAPE = 100_000;
    static final int CORNERS = 4_000_000;
    static final String TOO_MANY_CORNERS =
            "This is past the limit of 100,000 corners in one shape, or 4 million in a map.";
    static final String TOO_MANY_IN_ALL =
            "This map's layers have more than the limit of 64 million cells between them.";

    private static final int ELEMENTS = 500_000;
    private static final int DEPTH = 64;

    private int elements;
    private int words;

    static String tooManyCells(Extent extent) {
        return "This map is " + extent.columns() + " × " + extent.rows()
                + ", which is more than the limit of 16 million cells.";
    }

    static void checkDepth(int depth) {
        if (depth > DEPTH) {
            throw new BadInputException("This is nested deeper than the limit of 64 levels.");
        }
    }

    void countElement(int depth) {
        checkDepth(depth);
        if (++elements > ELEMENTS) {
            throw new BadInputException("This file has more than the limit of 500,000 objects, chunks and properties.");
        }
    }

    /** Counts four bytes of tile data, given how many its own layer holds already. */
    void countWord(int inLayer) {
        // Data that does not compress grows a little, so the exact test waits until it is unpacked.
        if (inLayer > TileLevel.MOST_CELLS * 1.01) {
            throw new BadInputException("This layer has more than the limit of 16 million cells.");
        }
        if (++words > CELLS_IN_ALL_LAYERS * 1.01) {
            throw new BadInputException(TOO_MANY_IN_ALL);
        }
    }
}
