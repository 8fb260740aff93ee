package hangtime.io.tiled;

/** A rectangle of cells in a map's own columns and rows, which are negative in parts of an infinite map. */
record Extent(int left, int top, int columns, int rows) {
    /** How far from the origin a cell may be. The sum of any two positions then fits an int. */
    static final int FARTHEST = 500_000_000;

    static final Extent EMPTY = new Extent(0, 0, 0, 0);

    long cells() {
        return (long) columns * rows;
    }

    int right() {
        return left + columns;
    }

    int bottom() {
        return top + rows;
    }

    boolean contains(int column, int row) {
        return column >= left && column < right() && row >= top && row < bottom();
    }

    /** The smallest extent that holds both. */
    Extent with(Extent other) {
        if (cells() == 0 || other.cells() == 0) {
            return cells() == 0 ? other : this;
        }
        int newLeft = Math.min(left, other.left);
        int newTop = Math.min(top, other.top);
        return new Extent(
                newLeft,
                newTop,
                Math.max(right(), other.right()) - newLeft,
                Math.max(bottom(), other.bottom()) - newTop);
    }
}
