package hangtime.draw;

import static java.util.stream.Collectors.joining;

import hangtime.draw.RecentRuns.Entry;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** A table of how the latest runs went, with each named by what sets it apart. */
public final class RunTable<S extends Motion> {
    private static final int RUNS = 4;
    private static final int SETTINGS_NAMED = 2;
    private static final double ROW = 21;
    private static final double COLUMN = 72;
    private static final double SWATCH = 47;

    /** A heading, and what each run shows under it once it has begun. */
    public record Column<S extends Motion>(String heading, Function<Entry<S>, String> cell) {}

    private final Picture<S> picture;
    private final List<Entry<S>> entries;
    private final List<Parameter<?>> naming;

    /** Runs that nothing else tells apart are named by their {@code usual} parameter. */
    public RunTable(Picture<S> picture, Parameter<?> usual) {
        this.picture = picture;
        RecentRuns<S> runs = new RecentRuns<>(picture.experiment(), RUNS);
        entries = runs.entries();
        List<Parameter<?>> differing =
                runs.changedParameters().limit(SETTINGS_NAMED).toList();
        naming = differing.isEmpty() && picture.runners().size() == 1 ? List.of(usual) : differing;
    }

    /** Oldest first, so the present runs come last. */
    public List<Entry<S>> entries() {
        return entries;
    }

    public String name(Entry<S> entry) {
        Stream<String> settings = naming.stream()
                .filter(parameter -> !picture.mystery())
                .map(parameter -> parameter.label().toLowerCase(Locale.ROOT) + " "
                        + entry.flight().settings().show(parameter, picture.scale()));
        String name = Stream.concat(Stream.of(entry.flight().lane()), settings)
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
        return name.isEmpty() ? "run " + (entries.indexOf(entry) + 1) : name;
    }

    /** Draws the table in the top right corner, and returns the area that it covers. */
    public Area paint(Pen pen, List<Column<S>> columns) {
        Lettering bold = pen.lettering(Role.INK).inBold();
        double longest = entries.stream()
                .mapToDouble(entry -> pen.textWidth(name(entry), bold))
                .max()
                .orElse(0);
        double width = SWATCH + longest + columns.size() * COLUMN + 14;
        Area panel = new Area(pen.area().right() - width - 10, 10, width, (entries.size() + 1) * ROW + 12);
        pen.panel(panel);
        double top = panel.y() + 6 + ROW / 2;
        for (int row = 0; row < entries.size(); row++) {
            double y = top + (row + 1) * ROW;
            pen.line(pen.theme().trail(entries.get(row).style()), panel.x() + 11, y, panel.x() + SWATCH - 8, y);
            pen.text(name(entries.get(row)), panel.x() + SWATCH, y, bold);
        }
        Lettering heading = pen.lettering(Role.MUTED).sized(12).flushRight();
        Lettering figure = pen.lettering(Role.INK).flushRight();
        for (int i = 0; i < columns.size(); i++) {
            Column<S> column = columns.get(i);
            double right = panel.right() - 11 - (columns.size() - 1 - i) * COLUMN;
            pen.text(column.heading(), right, top, heading);
            for (int row = 0; row < entries.size(); row++) {
                Entry<S> entry = entries.get(row);
                String cell = entry.reached().step() == 0 ? "–" : column.cell().apply(entry);
                pen.text(cell, right, top + (row + 1) * ROW, figure);
            }
        }
        return panel;
    }
}
