package hangtime.draw;

import static java.util.stream.Collectors.joining;

import hangtime.draw.RecentRuns.Entry;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A table of how the latest runs went, in the top right corner of a scene. Its size is known before it is drawn, so
 * that a camera can keep the runs out from under it.
 *
 * @param entries oldest first, so the present runs come last
 * @param heading what stands over the names
 */
public record RunTable<S extends Motion>(
        List<Entry<S>> entries, String heading, Function<Entry<S>, String> naming, List<Column<S>> columns) {
    private static final int RUNS = 4;
    private static final int SETTINGS_NAMED = 2;
    private static final double ROW = 18;
    private static final double COLUMN = 66;
    private static final double SWATCH = 40;

    /** What a table leaves free at its left, however long the names are. */
    private static final double ROOM_FOR_RUNS = 200;

    private static final Lettering NAME = Lettering.usual(Rgb.BLACK).inBold();

    /** A heading, and what each run shows under it once it has begun. */
    public record Column<S extends Motion>(String heading, Function<Entry<S>, String> cell) {}

    /** Names each run by what sets it apart, or by its {@code usual} parameter if nothing does. */
    public static <S extends Motion> RunTable<S> of(Picture<S> picture, Parameter<?> usual, List<Column<S>> columns) {
        RecentRuns<S> runs = new RecentRuns<>(picture.experiment(), RUNS);
        List<Parameter<?>> differing =
                runs.changedParameters().limit(SETTINGS_NAMED).toList();
        List<Parameter<?>> telling = differing.isEmpty() && picture.runners().size() == 1 ? List.of(usual) : differing;
        Function<Entry<S>, String> naming = entry -> {
            Stream<String> settings = telling.stream()
                    .filter(parameter -> !picture.mystery())
                    .map(parameter -> parameter.label().toLowerCase(Locale.ROOT) + " "
                            + entry.flight().settings().show(parameter, picture.scale()));
            String name = Stream.concat(Stream.of(entry.flight().lane()), settings)
                    .filter(part -> !part.isEmpty())
                    .collect(joining(", "));
            return name.isEmpty() ? "run " + (runs.entries().indexOf(entry) + 1) : name;
        };
        return new RunTable<>(runs.entries(), "", naming, columns);
    }

    public String name(Entry<S> entry) {
        return naming.apply(entry);
    }

    public Area areaIn(Area surface) {
        double longest = entries.stream()
                .mapToDouble(entry -> NAME.roughWidth(name(entry)))
                .reduce(NAME.roughWidth(heading), Math::max);
        double width = Math.min(SWATCH + longest + columns.size() * COLUMN + 12, surface.width() - ROOM_FOR_RUNS);
        return new Area(surface.right() - width - 8, 8, width, (entries.size() + 1) * ROW + 8);
    }

    public void paint(Pen pen, Labels labels) {
        Area panel = areaIn(pen.area());
        labels.readout(panel, () -> {
            double y = panel.y() + 4 + ROW / 2;
            Lettering quiet = pen.lettering(Role.MUTED).sized(12);
            pen.text(heading, panel.x() + SWATCH, y, quiet);
            paintCells(pen, panel, y, Column::heading, quiet);
            for (Entry<S> entry : entries) {
                y += ROW;
                pen.line(pen.theme().trail(entry.style()), panel.x() + 9, y, panel.x() + SWATCH - 7, y);
                Lettering bold = pen.lettering(Role.INK).inBold();
                double room = panel.width() - SWATCH - columns.size() * COLUMN - 4;
                pen.text(pen.shortened(name(entry), bold, room), panel.x() + SWATCH, y, bold);
                paintCells(
                        pen,
                        panel,
                        y,
                        column -> entry.reached().step() == 0
                                ? "–"
                                : column.cell().apply(entry),
                        pen.lettering(Role.INK));
            }
        });
    }

    private void paintCells(Pen pen, Area panel, double y, Function<Column<S>, String> cell, Lettering lettering) {
        for (int i = 0; i < columns.size(); i++) {
            double right = panel.right() - 9 - (columns.size() - 1 - i) * COLUMN;
            pen.text(cell.apply(columns.get(i)), right, y, lettering.flushRight());
        }
    }
}
