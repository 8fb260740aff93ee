package hangtime.draw;

import java.util.ArrayList;
import java.util.List;

/** A small panel of named numbers in the corner of a scene. */
public final class NumberPanel {
    private static final double ROW = 21;

    private record Row(String name, String value) {}

    private final List<Row> rows = new ArrayList<>();

    public NumberPanel add(String name, String value) {
        rows.add(new Row(name, value));
        return this;
    }

    /** Draws the panel with its top right corner here, and returns the area that it covers. */
    public Area paint(Pen pen, double right, double top, double width) {
        if (rows.isEmpty()) {
            return new Area(right, top, 0, 0);
        }
        Area panel = new Area(right - width, top, width, rows.size() * ROW + 12);
        pen.panel(panel);
        double y = top + 6 + ROW / 2;
        for (Row row : rows) {
            pen.text(row.name(), panel.x() + 11, y, pen.lettering(Role.MUTED));
            pen.text(
                    row.value(), right - 11, y, pen.lettering(Role.INK).inBold().flushRight());
            y += ROW;
        }
        return panel;
    }
}
