package hangtime.io.tiled;

/** The parts of a global tile id: four flag bits, then the tile's number across all of a map's tilesets. */
final class Gid {
    static final int FLIPPED_ACROSS = 0x80000000;
    static final int FLIPPED_DOWN = 0x40000000;
    static final int FLIPPED_DIAGONALLY = 0x20000000;
    static final int LAST_TILE = 0x0FFFFFFF;
    static final long LARGEST = 0xFFFFFFFFL;

    private Gid() {}

    /** The number without its flags. 0 is an empty cell. */
    static int tile(int gid) {
        return gid & LAST_TILE;
    }
}
