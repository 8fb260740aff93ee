package hangtime.draw;

import java.util.ArrayList;
import java.util.List;

/**
 * Named numbers in a row along the top of a scene, which wraps if it must. Its size is known before it is drawn, so
 * that a camera can keep the bodies under it.
 */
public final class NumberPanel {
    private static final double ROW = 20;
    private static final double PADDING = 9;
    private static final double BETWEEN = 12;

    private record Figure(String name, String value, double width) {}

    private final List<Figure> figures = new ArrayList<>();

    public NumberPanel add(String name, String value) {
        return add(name, value, value);
    }

    /** Adds a number that runs, with room for {@code longest} so that the panel keeps its size. */
    public NumberPanel add(String name, String value, String longest) {
        Lettering plain = Lettering.usual(Rgb.BLACK);
        double room = Math.max(plain.inBold().roughWidth(value), plain.inBold().roughWidth(longest));
        figures.add(new Figure(name, value, plain.roughWidth(name + " ") + room));
        return this;
    }

    /** What it covers in the top right corner of a space. With no numbers, it has no size. */
    public Area areaIn(Area space) {
        List<Area> cells = cells(space.width());
        Area all = cells.stream()
                .reduce(Area::joined)
                .map(inner -> inner.inset(-PADDING, -3, -PADDING, -3))
                .orElse(Area.around(0, 0, 0));
        return new Area(space.right() - all.width(), space.y(), all.width(), all.height());
    }

    public void paint(Pen pen, Area space, Labels labels) {
        if (figures.isEmpty()) {
            return;
        }
        Area panel = areaIn(space);
        List<Area> cells = cells(space.width());
        labels.readout(panel, () -> {
            Lettering quiet = pen.lettering(Role.MUTED);
            for (int i = 0; i < cells.size(); i++) {
                Area cell = cells.get(i).moved(panel.x() + PADDING, panel.y() + 3);
                String name = figures.get(i).name();
                double after = name.isEmpty() ? 0 : pen.textWidth(name, quiet) + 5;
                pen.text(name, cell.x(), cell.centreY(), quiet);
                pen.text(
                        figures.get(i).value(),
                        cell.x() + after,
                        cell.centreY(),
                        pen.lettering(Role.INK).inBold());
            }
        });
    }

    private List<Area> cells(double width) {
        List<Area> cells = new ArrayList<>();
        double x = 0;
        double y = 0;
        for (Figure figure : figures) {
            if (x > 0 && x + figure.width() > width - 2 * PADDING) {
                x = 0;
                y += ROW;
            }
            cells.add(new Area(x, y, figure.width(), ROW));
            x += figure.width() + BETWEEN;
        }
        return cells;
    }
}
