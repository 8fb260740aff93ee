package hangtime.io.tiled;

import hangtime.physics.Box;
import hangtime.text.BadInputException;
import java.util.Arrays;
import java.util.BitSet;

/** Turns shapes into the cells of a level. Shapes come measured in cells, from its top left corner. */
final class Raster {
    /** Roughly the steps that all of a map's shapes may take. A real map needs a thousandth of it. */
    private static final long MOST_WORK = 200_000_000;

    private static final double TIE = 1e-6;

    private final int columns;
    private final int rows;
    private long work;

    Raster(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** The cells whose middles a shape covers. A wall too thin to cover any still gets some, and a point gets none. */
    void fill(Outline shape, BitSet cells) {
        spend(16L + shape.corners());
        if (!shape.isClosed()) {
            trace(shape, cells);
        } else if (shape.isBox() || !scan(shape, cells)) {
            Box box = shape.bounds();
            // What matters of a thin floor is where its top is.
            double top = Math.floor(box.top() + 0.5);
            fillRows(box, top, Math.max(top + 1, Math.floor(box.bottom() + 0.5)), cells);
        }
    }

    /** The same, but only the top row of a rectangle. */
    void fillTop(Outline shape, BitSet cells) {
        Box box = shape.bounds();
        fill(shape.isBox() ? Outline.of(new Box(box.left(), box.top(), box.right(), box.top())) : shape, cells);
    }

    /** The columns that a box covers, or else the one at its middle, in each row from {@code top} until {@code bottom}. */
    void fillRows(Box box, double top, double bottom, BitSet cells) {
        double left = Math.floor(box.left() + 0.5);
        double right = Math.floor(box.right() + 0.5);
        double middle = Math.floor((box.left() + box.right()) / 2);
        for (int row = within(top, rows); row < within(bottom, rows); row++) {
            run(row, left < right ? left : middle, left < right ? right : middle + 1, cells);
        }
    }

    private boolean scan(Outline shape, BitSet cells) {
        Box box = shape.bounds();
        double[] crossings = new double[shape.edges()];
        boolean any = false;
        for (int row = within(box.top(), rows); row < within(box.bottom() + 1, rows); row++) {
            spend(4L * shape.edges());
            double y = row + 0.5;
            int count = 0;
            for (int i = 0; i < shape.edges(); i++) {
                if ((shape.y(i) <= y) != (shape.y(i + 1) <= y)) {
                    double share = (y - shape.y(i)) / (shape.y(i + 1) - shape.y(i));
                    crossings[count++] = shape.x(i) + share * (shape.x(i + 1) - shape.x(i));
                }
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i + 1 < count; i += 2) {
                double from = Math.ceil(crossings[i] - 0.5 - TIE);
                double until = Math.floor(crossings[i + 1] + 0.5 + TIE);
                any |= from < until;
                run(row, from, until, cells);
            }
        }
        // A shape that reaches out of the level may have all of its cells there.
        return any || box.bottom() - box.top() > 2;
    }

    /** A line is the surface of the ground, so its cells lie under it. An upright one's lie away from the level's middle. */
    private void trace(Outline line, BitSet cells) {
        int last = line.corners() - 1;
        double across = line.x(last) - line.x(0);
        double side = Math.abs(across) >= 0.5
                ? Math.signum(across)
                : (line.y(last) > line.y(0)) == (line.x(0) < columns / 2.0) ? 1 : -1;
        for (int i = 0; i < line.edges(); i++) {
            double dx = line.x(i + 1) - line.x(i);
            double dy = line.y(i + 1) - line.y(i);
            double length = Math.hypot(dx, dy);
            spend((long) (8 * length));
            // The ends are left out, or a ledge would grow by a cell at each.
            for (double along = Math.min(0.5, length / 2);
                    along <= length - Math.min(0.5, length / 2) && length > 0;
                    along += 0.25) {
                double x = Math.floor(line.x(i) + (along * dx - side * dy / 2) / length);
                double y = Math.floor(line.y(i) + (along * dy + side * dx / 2) / length);
                if (y >= 0 && y < rows) {
                    run((int) y, x, x + 1, cells);
                }
            }
        }
    }

    private void run(int row, double from, double until, BitSet cells) {
        int first = within(from, columns);
        int end = within(until, columns);
        spend(1L + Math.max(0, end - first) / 64);
        if (first < end) {
            cells.set(row * columns + first, row * columns + end);
        }
    }

    private static int within(double cell, int count) {
        return (int) Math.max(0, Math.min(count, cell));
    }

    private void spend(long steps) {
        work += steps;
        if (work > MOST_WORK) {
            throw new BadInputException(
                    "This map's shapes are too many or too large to be made into walls and pieces.");
        }
    }
}
