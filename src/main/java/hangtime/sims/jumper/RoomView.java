package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Instrument;
import hangtime.draw.Labels;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.draw.Rulers;
import hangtime.draw.Sprites;
import hangtime.draw.Stroke;
import hangtime.engine.Flight;
import hangtime.engine.Point;
import hangtime.engine.Runner;
import hangtime.engine.Settings;
import hangtime.engine.Trail;
import hangtime.levels.Level;
import hangtime.levels.Room;
import hangtime.physics.Box;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Numbers;
import hangtime.text.Unit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * One room on the surface, with the bodies that are in it and their trails.
 *
 * @param programs whether the bodies run a student's program and its solution, which is drawn as a ghost
 */
record RoomView(
        Pen pen,
        Picture<JumperState> picture,
        Area area,
        Camera camera,
        List<Runner<JumperState>> runners,
        List<Trail<JumperState>> trails,
        boolean programs) {
    /** A room narrower than this has no space for rulers. */
    private static final double RULED_WIDTH = 330;

    void paintStill() {
        within(this::paintLevel);
    }

    void paintMoving(Labels labels) {
        if (picture.shows(Instrument.DESIGN)) {
            labels.keepClearOf(designLabel());
        }
        labels.keepClearOf(JumperFigures.paint(pen, area, picture, runners, !programs));
        within(() -> {
            level().goal().ifPresent(goal -> paintGoal(goal, labels));
            List<Runner<JumperState>> solid = programs ? runners.subList(0, 1) : runners;
            runners.stream().skip(solid.size()).forEach(ghost -> paintGhost(ghost, labels));
            solid.forEach(runner -> paintJumper(runner, solid.size() > 1, labels));
        });
        if (JumperCamera.isSplit(picture)) {
            paintName(labels);
        }
        labelled().forEach(trail -> paintTag(labels, trail));
    }

    private Settings settings() {
        return runners.get(0).settings();
    }

    private Level level() {
        return settings().get(JumperSpec.LEVEL);
    }

    /** A narrow room has space for one label a body, and a level with a flag is there to be played. */
    private Collection<Trail<JumperState>> labelled() {
        if (!programs && level().goal().isEmpty() && !JumperCamera.isSplit(picture)) {
            return trails;
        }
        Map<String, Trail<JumperState>> latest = new LinkedHashMap<>();
        trails.forEach(trail -> latest.put(runners.size() > 1 ? trail.flight().lane() : "", trail));
        return latest.values();
    }

    /** Clipping costs a layer on a canvas, so a room that fills the surface goes without. */
    private void within(Runnable drawing) {
        if (area.equals(pen.area())) {
            drawing.run();
        } else {
            pen.clipped(area, drawing);
        }
    }

    private void paintLevel() {
        Level level = level();
        new LevelPainter(pen, camera, area, settings()).paint();
        double left = Math.max(area.x(), camera.x(0));
        double right = Math.min(area.right(), camera.x(level.width()));
        Area room = new Area(left, 0, right - left, pen.area().height());
        if (room.width() > RULED_WIDTH) {
            // Tiles are their own ruler, and numbers written over them could not be read.
            if (level instanceof Room plain) {
                double beside = plain.ledge().map(Box::right).orElse(0.0) * camera.zoom();
                Rulers.heights(pen, camera, room.inset(beside, 0, 0, 0), picture.scale());
            }
            Rulers.distances(pen, camera, room, picture.scale());
        }
        if (picture.shows(Instrument.DESIGN)) {
            double height = settings().get(JumperSpec.JUMP_HEIGHT);
            double y = designLabel().bottom();
            double from = designLabel().x();
            Lettering warm = pen.lettering(Role.WARM).inBold();
            pen.line(Stroke.dashed(warm.colour(), 1.5), from, y, right, y);
            pen.text("design " + Unit.LENGTH.format(height, picture.scale()), from + 4, y - 11, warm);
        }
        for (Trail<JumperState> trail : trails) {
            pen.line(stroke(trail), camera.path(trail.flight().samples()));
        }
    }

    /** The design line's label sits on its left end. */
    private Area designLabel() {
        double left = Math.max(area.x(), camera.x(0)) + (level() instanceof Room ? Rulers.MARGIN : 4);
        return new Area(
                left, camera.y(level().start().height() + settings().get(JumperSpec.JUMP_HEIGHT)) - 21, 110, 21);
    }

    /** One body's trails differ from each other. With several, each body keeps its own colour. */
    private Stroke stroke(Trail<JumperState> trail) {
        return pen.theme()
                .trail(picture.runners().stream()
                        .filter(runner -> picture.runners().size() > 1
                                && runner.label().equals(trail.flight().lane()))
                        .map(Runner::style)
                        .findFirst()
                        .orElse(trail.style()));
    }

    private void paintName(Labels labels) {
        Runner<JumperState> runner = runners.get(0);
        Lettering lettering = pen.lettering(Role.INK).inBold().sized(14);
        Area plate = new Area(area.x() + JumperCamera.WALL + 6, 10, pen.textWidth(runner.label(), lettering) + 20, 26);
        pen.panel(plate);
        pen.text(runner.label(), plate.x() + 10, plate.centreY(), lettering);
        labels.keepClearOf(plate);
    }

    private void paintGoal(Box goal, Labels labels) {
        OptionalDouble reached = PressCounts.goalTime(runners.get(0).run().soFar());
        new LevelPainter(pen, camera, area, settings()).paintFlag(goal, reached.isPresent());
        Area cell = camera.onSurface(goal);
        if (reached.isPresent() && cell.overlaps(area)) {
            String label = "reached in " + Numbers.steady(reached.getAsDouble(), 2) + " s";
            labels.add(label, cell.x() + cell.width() * 0.25, cell.y(), pen.colour(Role.GOOD));
        }
    }

    private void paintTag(Labels labels, Trail<JumperState> trail) {
        Flight<JumperState> flight = trail.flight();
        boolean drop = flight.apex().equals(flight.first());
        // A drop is labelled on its way down, since all drops from one ledge start at the same place.
        JumperState top = (drop ? flight.after(flight.duration() * 0.7) : flight.apex()).state();
        double takeOff = flight.first().state().height();
        String rise =
                takeOff > 0 ? "rose " + Unit.LENGTH.digits(flight.peak() - takeOff, picture.scale(), 1) + " to " : "";
        String text = (drop ? "fell from " : rise) + Unit.LENGTH.format(flight.peak(), picture.scale(), 1) + " · "
                + Unit.TIME.format(flight.duration(), picture.scale(), 2);
        double x = camera.x(top.x());
        double y = camera.y(top.height());
        if (x >= area.x() && x <= area.right() && y <= area.bottom()) {
            String whose = flight.lane().isEmpty() || JumperCamera.isSplit(picture) ? "" : flight.lane() + ": ";
            labels.add(whose + text, x, y, stroke(trail).colour());
        }
    }

    /** A little larger than a body, so that it still shows round one that is in the same place. */
    private void paintGhost(Runner<JumperState> ghost, Labels labels) {
        Point at = picture.experiment().position(ghost);
        Area body = camera.onSurface(Level.bodyAt(at.x(), -at.height())).inset(-4, -4, -4, 0);
        Rgb colour = pen.trailColour(ghost.style());
        labels.keepClearOf(new Area(body.centreX() - 44, body.y() - 20, 88, body.height() + 20));
        pen.fill(body, 16 * camera.zoom(), colour.faded(0.3));
        Lettering name = pen.lettering(colour).sized(12).inBold().centred();
        pen.text(ghost.label(), body.centreX(), body.y() - 10, name);
    }

    private void paintJumper(Runner<JumperState> runner, boolean named, Labels labels) {
        JumperState state = runner.state();
        Point at = picture.experiment().position(runner);
        Box box = Level.bodyAt(at.x(), -at.height());
        double x = camera.x(at.x());
        if (!state.onGround()) {
            pen.line(
                    pen.stroke(Role.INK, 2).faded(0.4),
                    picture.pathSoFar(runner, runner.run().lastGrounded(), camera));
        }
        Box below = JumperSpec.tuning(runner.settings()).floors().sweepY(box.moved(0, -1), 1000);
        if (below != null) {
            Sprites.shadow(pen, x, camera.y(-below.top()) + 1, 18 * camera.zoom(), at.height() + below.top());
        }
        double feet = camera.y(at.height() + (state.down() < 0 ? Body.HEIGHT : 0));
        Poses.of(state, picture.calm()).paint(pen, x, feet, camera.zoom());
        if (picture.shows(Instrument.HITBOXES)) {
            new Hitboxes(runner).paint(pen, camera, at);
        }
        if (named) {
            Lettering name = pen.lettering(pen.trailColour(runner.style()));
            double y = camera.y(at.height() + Body.HEIGHT) - 12 - 15 * runners.indexOf(runner);
            pen.text(runner.label(), x, y, name.inBold().centred());
        }
        if (state.phase() == JumperState.Phase.IDLE) {
            labels.keepClearOf(camera.onSurface(box).inset(-6, 0, -6, 0));
        }
    }
}
