package hangtime.draw;

import static hangtime.physics.Limits.clamp;

import hangtime.engine.Motion;
import hangtime.engine.Readout;
import hangtime.engine.Run;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Trail;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Readouts against time, side by side, with a cursor at the moment on show. */
public final class Plots<S extends Motion> {
    /** The space between the parts of a heading. */
    private static final double GAP = 8;

    private static final double SWATCH = 30;
    private static final double KEY_HEIGHT = 15;

    private final Picture<S> picture;
    private final List<Readout<S>> readouts;
    private final List<Graph> graphs;
    private final @Nullable Area keyRow;

    /** Plots that are drawn only once. */
    public Plots(Picture<S> picture, List<Readout<S>> readouts, Area area) {
        this(picture, readouts, area, new PlotAxes<>());
    }

    public Plots(Picture<S> picture, List<Readout<S>> readouts, Area area, PlotAxes<S> axes) {
        this.picture = picture;
        this.readouts = readouts;
        keyRow = namesFitHeading(picture.runners(), readouts.size(), area)
                ? null
                : new Area(area.x() + GAP, area.y() + 2, area.width() - 2 * GAP, KEY_HEIGHT);
        graphs = axes.fit(picture.experiment(), readouts, area.inset(0, keyRow == null ? 0 : KEY_HEIGHT, 0, 0));
    }

    /** The axes, which are all that the still layer depends on. */
    public List<Graph> graphs() {
        return graphs;
    }

    /** The time under a point of the surface. */
    public double timeAt(double x) {
        Graph graph = graphs.stream()
                .filter(any -> x <= any.area().right() + PlotAxes.RIGHT)
                .findFirst()
                .orElse(graphs.get(graphs.size() - 1));
        return clamp(graph.timeAt(x), graph.fromTime(), graph.toTime());
    }

    public void paintStill(Pen pen) {
        pen.fill(pen.area(), 0, pen.colour(Role.CARD));
        for (int i = 0; i < graphs.size(); i++) {
            Graph graph = graphs.get(i);
            Readout<S> readout = readouts.get(i);
            pen.fill(graph.area().inset(0, graph.y(0) - graph.area().y(), 0, 0), 0, pen.colour(Role.PANEL));
            graph.paintAxes(pen, readout.unit(), picture.scale());
            Area heading = heading(graph);
            pen.text(title(readout), heading.x(), heading.centreY(), bold(pen));
            String note = "down is positive";
            Lettering quiet = pen.lettering(Role.MUTED).sized(11.5);
            Area spare = besideTitle(pen, graph, readout);
            double readings = readingsWidth(pen, graph, readout);
            if (readout.name().equals("vy") && pen.textWidth(note, quiet) + readings <= spare.width()) {
                pen.text(note, spare.x(), spare.centreY(), quiet);
            }
        }
    }

    public void paintMoving(Pen pen) {
        if (keyRow != null) {
            paintKeyRow(pen, keyRow);
        }
        for (int i = 0; i < graphs.size(); i++) {
            Graph graph = graphs.get(i);
            Readout<S> readout = readouts.get(i);
            picture.experiment().ghosts().forEach(ghost -> paintGhost(pen, graph, readout, ghost));
            double now = picture.experiment().playback().lead().now().time();
            double cursor = graph.x(Math.min(now, graph.toTime()));
            Area area = graph.area();
            pen.line(pen.stroke(Role.INK, 1), cursor, area.y(), cursor, area.bottom());
            for (int lane = picture.runners().size() - 1; lane >= 0; lane--) {
                paintBody(pen, graph, readout, picture.runners().get(lane));
            }
            paintReadings(pen, graph, readout);
        }
    }

    /** The strip above a graph and its numbers. */
    private static Area heading(Graph graph) {
        Area area = graph.area();
        return new Area(area.x(), area.y() - PlotAxes.TOP, area.width(), 22).inset(GAP - PlotAxes.LEFT, 0, -GAP, 0);
    }

    private String title(Readout<S> readout) {
        String unit = readout.unit().symbol(picture.scale());
        return unit.isEmpty() ? readout.label() : "%s in %s".formatted(readout.label(), unit);
    }

    private Area besideTitle(Pen pen, Graph graph, Readout<S> readout) {
        return heading(graph).inset(pen.textWidth(title(readout), bold(pen)) + GAP, 0, 0, 0);
    }

    private static Lettering bold(Pen pen) {
        return pen.lettering(Role.INK).inBold();
    }

    /** Each body's value at the moment on show, if there is room for them all beside the title. */
    private void paintReadings(Pen pen, Graph graph, Readout<S> readout) {
        Area spare = besideTitle(pen, graph, readout);
        double left = spare.right() - readingsWidth(pen, graph, readout);
        if (left + GAP < spare.x()) {
            return;
        }
        for (Runner<S> runner : picture.runners()) {
            if (picture.runners().size() > 1) {
                paintKey(pen, runner, nameInHeading(runner), left + GAP, spare.centreY());
            }
            left += keyWidth(pen, runner);
            pen.text(
                    reading(readout, readout.read(runner.run().now().state())),
                    left + GAP,
                    spare.centreY(),
                    pen.lettering(pen.trailColour(runner.style())).inBold());
            left += readingWidth(pen, graph, readout);
        }
    }

    /** Whether one heading has room to name every body. If not, the names have a row of their own. */
    private static boolean namesFitHeading(List<? extends Runner<?>> runners, int plots, Area area) {
        double width = runners.stream()
                .mapToDouble(runner -> SWATCH + Lettering.usual(Rgb.BLACK).roughWidth(runner.label()) + 70)
                .sum();
        return runners.size() == 1 || (plots == 1 && width + 170 < area.width());
    }

    private void paintKeyRow(Pen pen, Area row) {
        double left = row.x();
        Lettering plain = pen.lettering(Role.INK);
        for (Runner<S> runner : picture.runners()) {
            double room = row.width() / picture.runners().size() - SWATCH - 2 * GAP;
            String name = pen.shortened(runner.label(), plain, room);
            paintKey(pen, runner, name, left, row.centreY());
            left += SWATCH + pen.textWidth(name, plain) + 2 * GAP;
        }
    }

    /** A piece of a body's line, so that its dashes tell it apart as well as its colour, and then its name. */
    private void paintKey(Pen pen, Runner<S> runner, String name, double x, double y) {
        pen.line(pen.theme().trail(runner.style()), x, y, x + SWATCH - 6, y);
        if (!name.isEmpty()) {
            pen.text(name, x + SWATCH, y, pen.lettering(Role.INK));
        }
    }

    private String nameInHeading(Runner<S> runner) {
        return keyRow == null ? runner.label() : "";
    }

    private double keyWidth(Pen pen, Runner<S> runner) {
        if (picture.runners().size() == 1) {
            return 0;
        }
        return SWATCH + (keyRow == null ? pen.textWidth(runner.label(), pen.lettering(Role.INK)) + GAP : 0);
    }

    private double readingsWidth(Pen pen, Graph graph, Readout<S> readout) {
        return picture.runners().stream()
                .mapToDouble(runner -> keyWidth(pen, runner) + readingWidth(pen, graph, readout))
                .sum();
    }

    /** Room for any value on the axis, so that the readings keep their places as they change. */
    private double readingWidth(Pen pen, Graph graph, Readout<S> readout) {
        int digits = Math.max(
                reading(readout, graph.low()).length(),
                reading(readout, graph.high()).length());
        return pen.textWidth("0".repeat(digits), bold(pen)) + GAP;
    }

    private String reading(Readout<S> readout, double value) {
        return readout.unit().digits(value, picture.scale(), picture.runners().size() > 1 ? 0 : 1);
    }

    private void paintBody(Pen pen, Graph graph, Readout<S> readout, Runner<S> runner) {
        Run<S> run = runner.run();
        Stroke stroke = pen.theme().trail(runner.style());
        long first = (long) (graph.fromTime() * run.model().rate());
        long last = (long) Math.ceil(graph.toTime() * run.model().rate());
        graph.plot(pen, run.trace().between(run.now().step(), last), readout::read, stroke.faded(0.25));
        graph.plot(pen, run.trace().between(first, Math.min(last, run.now().step())), readout::read, stroke);
        if (readout.name().equals("height")) {
            exactHeight(runner)
                    .ifPresent(height -> graph.plot(
                            pen,
                            picture.experiment().flightSoFar(runner),
                            Sample::time,
                            sample -> height.applyAsDouble(sample.time()),
                            pen.stroke(Role.KEYWORD, 1.3)));
        }
        double value = readout.read(run.now().state());
        pen.dot(graph.x(Math.min(run.now().time(), graph.toTime())), graph.y(value), 4, stroke.colour());
    }

    private Optional<DoubleUnaryOperator> exactHeight(Runner<S> runner) {
        return picture.pathExplainer(runner.settings())
                .filter(explainer -> picture.shows(Instrument.EXACT))
                .map(explainer -> explainer.exactPath(runner.settings()))
                .<DoubleUnaryOperator>map(path -> time -> path.apply(time).height())
                .or(() -> picture.exactHeight(runner));
    }

    /** A ghost sets off with the present flight. */
    private void paintGhost(Pen pen, Graph graph, Readout<S> readout, Trail<S> ghost) {
        List<Sample<S>> flight =
                picture.experiment().flightSoFar(picture.runners().get(0));
        double shift = (picture.experiment().spec().isPlayed() ? flight.get(0).time() : 0)
                - ghost.flight().first().time();
        graph.plot(
                pen,
                ghost.flight().samples(),
                sample -> sample.time() + shift,
                sample -> readout.read(sample.state()),
                pen.stroke(Role.MUTED, 6).faded(0.28));
    }
}
