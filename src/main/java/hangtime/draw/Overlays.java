package hangtime.draw;

import hangtime.engine.Motion;
import hangtime.engine.PathExplainer;
import hangtime.engine.Point;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.engine.Trail;
import hangtime.text.Unit;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;

/** Draws the instruments that lie over a scene, for any simulator. */
public record Overlays<S extends Motion>(Pen pen, Picture<S> picture, Labels labels) {
    private static final double STROBE_SECONDS = 0.1;

    /** A label that has to move keeps off the way that a body will go in this long, so that it moves only once. */
    private static final double SECONDS_AHEAD = 0.35;

    /** An exact path is worked out afresh in every frame, at about this many points at most. */
    private static final int PATH_POINTS = 600;

    /** Draws the moving layer of a scene: its guides, the painter's own picture, and the instruments over that. */
    public static <S extends Motion> void paintMoving(Pen pen, Painter<S> painter, Camera camera, Picture<S> picture) {
        Labels labels = Labels.ofNewFrame(pen);
        if (!picture.guides().isEmpty()) {
            Area view = painter.viewport(0, picture, pen.area());
            Camera first = painter.cameraFor(0, picture, pen.area(), camera);
            Area across = painter.guideArea(picture, pen.area(), first);
            pen.within(
                    view,
                    () -> picture.guides()
                            .forEach(guide -> Guides.paint(pen, first, across, guide, labels.within(view))));
        }
        painter.paintMoving(pen, camera, picture, labels);
        for (int lane = 0; lane < picture.runners().size(); lane++) {
            if (!painter.isGhost(lane)) {
                Area view = painter.viewport(lane, picture, pen.area());
                Camera own = painter.cameraFor(lane, picture, pen.area(), camera);
                new Overlays<>(pen, picture, labels.within(view))
                        .paintLane(lane, own, view, painter.bodyRadius(picture, own));
            }
        }
        labels.paint();
    }

    private void paintLane(int lane, Camera camera, Area view, double radius) {
        Runner<S> runner = picture.runners().get(lane);
        Point at = picture.experiment().position(runner);
        Area body = Area.around(camera.x(at.x()), camera.y(at.height()) - radius, Math.max(10, radius));
        double ahead = picture.experiment().isStarted() ? SECONDS_AHEAD * camera.zoom() : 0;
        labels.keepClearOf(body);
        labels.avoid(body.joined(
                body.moved(runner.state().vx() * ahead, runner.state().vy() * ahead)));
        new Arrows<>(pen, view, picture, labels).paint(runner, body.centreX(), body.centreY());
        pen.within(view, () -> paintMarks(runner, camera, lane == 0));
    }

    private void paintMarks(Runner<S> runner, Camera camera, boolean withGhosts) {
        boolean wanted = picture.shows(Instrument.STROBE)
                || picture.shows(Instrument.EXACT)
                || !picture.experiment().ghosts().isEmpty();
        List<Sample<S>> flight = wanted ? picture.experiment().flightSoFar(runner) : List.of();
        if (flight.isEmpty()) {
            return;
        }
        if (withGhosts) {
            double flown = flight.size() < 2
                    ? 0
                    : runner.run().now().time() - flight.get(0).time();
            picture.experiment().ghosts().forEach(ghost -> paintGhost(ghost, flown, camera));
        }
        // Marks from earlier laps would fall between those of this one.
        double lap = period(runner.settings()) * runner.run().model().rate();
        int first = (int) Math.max(0, flight.size() - 1 - lap);
        if (picture.shows(Instrument.STROBE)) {
            int every = (int)
                    Math.max(1, Math.round(STROBE_SECONDS * runner.run().model().rate()));
            for (int i = first + Math.floorMod(-first, every); i < flight.size(); i += every) {
                ring(camera, Point.of(flight.get(i).state()), 4, pen.colour(Role.CARD), pen.colour(Role.INK));
            }
        }
        Optional<PathExplainer<S>> path = picture.pathExplainer(runner.settings());
        if (path.isEmpty()) {
            picture.exactHeight(runner).ifPresent(height -> paintExact(flight, height, camera));
        } else if (picture.shows(Instrument.EXACT) && flight.size() > 1) {
            paintExactPath(flight.subList(first, flight.size()), path.get().exactPath(runner.settings()), camera);
        }
    }

    private double period(Settings settings) {
        return picture.pathExplainer(settings)
                .map(explainer -> explainer.period(settings))
                .orElse(Double.POSITIVE_INFINITY);
    }

    private void paintGhost(Trail<S> ghost, double flown, Camera camera) {
        Rgb colour = pen.colour(Role.MUTED);
        Point at = Point.of(ghost.flight().after(flown).state());
        pen.line(
                Stroke.solid(colour.faded(0.28), 7),
                camera.path(ghost.flight().opening(period(ghost.flight().settings()))));
        ring(camera, at, 9, colour, pen.colour(Role.CARD));
        labels.keepClearOf(Area.around(camera.x(at.x()), camera.y(at.height()), 10));
        Lettering letter = pen.lettering(Role.INK).sized(11).inBold().centred();
        pen.text(String.valueOf((char) ('A' + ghost.style())), camera.x(at.x()), camera.y(at.height()), letter);
    }

    private void paintExact(List<Sample<S>> flight, DoubleUnaryOperator height, Camera camera) {
        Polyline line = new Polyline();
        Point top = new Point(0, Double.NEGATIVE_INFINITY);
        Point at = top;
        for (Sample<S> sample : flight) {
            at = new Point(sample.state().x(), height.applyAsDouble(sample.time()));
            top = at.height() > top.height() ? at : top;
            line.add(camera.x(at.x()), camera.y(at.height()));
        }
        Rgb colour = pen.colour(Role.KEYWORD);
        pen.line(Stroke.solid(colour, 1.3), line.points());
        ring(camera, at, 4.5, colour, pen.colour(Role.CARD));
        // A body that has risen and turned is labelled at its peak, and any other where it is now.
        Point named = top.height() > flight.get(0).state().height() ? top : at;
        String label = "exact " + Unit.LENGTH.format(named.height(), picture.scale(), 1);
        labels.pin(label, camera.x(named.x()), camera.y(named.height()), colour);
    }

    private void paintExactPath(List<Sample<S>> flight, DoubleFunction<Point> path, Camera camera) {
        Polyline line = new Polyline();
        for (int i = 0; i < flight.size(); i += 1 + flight.size() / PATH_POINTS) {
            Point on = path.apply(flight.get(i).time());
            line.add(camera.x(on.x()), camera.y(on.height()));
        }
        Point at = path.apply(flight.get(flight.size() - 1).time());
        line.add(camera.x(at.x()), camera.y(at.height()));
        Rgb colour = pen.colour(Role.KEYWORD);
        pen.line(Stroke.solid(colour, 1.3), line.points());
        ring(camera, at, 4.5, colour, pen.colour(Role.CARD));
        if (pen.area().contains(camera.x(at.x()), camera.y(at.height()))) {
            labels.pin("exact", camera.x(at.x()), camera.y(at.height()), colour);
        }
    }

    private void ring(Camera camera, Point at, double radius, Rgb edge, Rgb middle) {
        pen.dot(camera.x(at.x()), camera.y(at.height()), radius + 0.5, edge);
        pen.dot(camera.x(at.x()), camera.y(at.height()), radius - 1.2, middle);
    }
}
