package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Instrument;
import hangtime.draw.Lettering;
import hangtime.draw.Painter;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Props;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.draw.Rulers;
import hangtime.draw.Strip;
import hangtime.draw.Stroke;
import hangtime.draw.Tags;
import hangtime.engine.Flight;
import hangtime.engine.Numbers;
import hangtime.engine.Point;
import hangtime.engine.Runner;
import hangtime.engine.Settings;
import hangtime.engine.Trail;
import hangtime.engine.Unit;
import hangtime.levels.Level;
import hangtime.levels.Room;
import hangtime.physics.Box;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.JumperState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/** The jumper in its level, with its latest arcs. Several bodies share one room, or have one each. */
public final class JumperPainter implements Painter<JumperState> {
    /** A room narrower than this has no room for rulers. */
    private static final double RULED_WIDTH = 330;

    private static final Set<Instrument> NEED_THE_RULES = Set.of(
            Instrument.ACCELERATION,
            Instrument.FORCES,
            Instrument.EXACT,
            Instrument.ARITHMETIC,
            Instrument.HITBOXES,
            Instrument.SCORE,
            Instrument.TIMELINE,
            Instrument.FORCE_DIAGRAM);

    /** One room on the surface, and the bodies that are in it. */
    private record View(Area area, Camera camera, List<Runner<JumperState>> runners, List<Trail<JumperState>> trails) {
        Settings settings() {
            return runners.get(0).settings();
        }

        Level level() {
            return settings().get(JumperSpec.LEVEL);
        }
    }

    /** Whether the bodies run a student's program and its solution, and not the controller. */
    private final boolean programs;

    public JumperPainter() {
        this(false);
    }

    private JumperPainter(boolean programs) {
        this.programs = programs;
    }

    /** Draws the second body as a ghost, and offers nothing that needs to see inside the controller. */
    public static JumperPainter forPrograms() {
        return new JumperPainter(true);
    }

    @Override
    public boolean offers(Instrument instrument) {
        return !(programs && NEED_THE_RULES.contains(instrument)) && Painter.super.offers(instrument);
    }

    @Override
    public Set<Instrument> instruments() {
        return Set.of(
                Instrument.DESIGN,
                Instrument.GROUNDED,
                Instrument.HITBOXES,
                Instrument.SCORE,
                Instrument.SPLIT,
                Instrument.TIMELINE,
                Instrument.STATES,
                Instrument.FORCE_DIAGRAM);
    }

    @Override
    public Camera aim(Picture<JumperState> picture, Area area) {
        return Framing.aim(picture, area);
    }

    @Override
    public Camera cameraFor(int lane, Picture<JumperState> picture, Area area, Camera camera) {
        return Framing.cameraFor(lane, picture, area, camera);
    }

    @Override
    public Area viewport(int lane, Picture<JumperState> picture, Area area) {
        return Framing.viewport(lane, picture, area);
    }

    @Override
    public double bodyRadius(Picture<JumperState> picture, Camera camera) {
        return Body.HEIGHT / 2 * camera.zoom();
    }

    @Override
    public Map<Instrument, Strip<JumperState>> strips() {
        return programs
                ? Map.of(Instrument.STATES, new StateDiagram())
                : Map.of(
                        Instrument.TIMELINE,
                        new JumpTimeline(),
                        Instrument.STATES,
                        new StateDiagram(),
                        Instrument.FORCE_DIAGRAM,
                        new ForceDiagram());
    }

    @Override
    public void paintStill(Pen pen, Camera camera, Picture<JumperState> picture) {
        for (View view : views(pen, camera, picture)) {
            within(pen, view, () -> paintStill(pen, view, picture));
        }
    }

    @Override
    public void paintMoving(Pen pen, Camera camera, Picture<JumperState> picture, Tags tags) {
        tags.keepClearOf(new Area(0, camera.y(0), pen.area().width(), pen.area().height()));
        for (View view : views(pen, camera, picture)) {
            if (picture.shows(Instrument.DESIGN)) {
                tags.keepClearOf(designLabel(view));
            }
            tags.keepClearOf(JumperFigures.paint(pen, view.area(), picture, view.runners(), !programs));
            within(pen, view, () -> {
                view.level().goal().ifPresent(goal -> paintGoal(pen, view, goal, tags));
                List<Runner<JumperState>> solid = programs ? view.runners().subList(0, 1) : view.runners();
                view.runners().stream()
                        .skip(solid.size())
                        .forEach(ghost -> paintGhost(pen, view.camera(), picture, ghost, tags));
                solid.forEach(runner -> paintJumper(pen, view.camera(), picture, runner, solid.size() > 1, tags));
            });
            if (Framing.isSplit(picture)) {
                paintName(pen, view, tags);
            }
            labelled(view, picture).forEach(trail -> paintTag(pen, view, tags, trail, picture));
        }
        if (picture.shows(Instrument.GROUNDED)) {
            GroundedStrip.paint(pen, picture.runners().get(0).run());
        }
    }

    /** A narrow room has space for one label a body, and a level with a flag is there to be played. */
    private Collection<Trail<JumperState>> labelled(View view, Picture<JumperState> picture) {
        if (!programs && view.level().goal().isEmpty() && !Framing.isSplit(picture)) {
            return view.trails();
        }
        Map<String, Trail<JumperState>> latest = new LinkedHashMap<>();
        view.trails()
                .forEach(trail ->
                        latest.put(view.runners().size() > 1 ? trail.flight().lane() : "", trail));
        return latest.values();
    }

    private static List<View> views(Pen pen, Camera camera, Picture<JumperState> picture) {
        List<Trail<JumperState>> trails = picture.experiment().trails();
        if (!Framing.isSplit(picture)) {
            return List.of(new View(pen.area(), camera, picture.runners(), trails));
        }
        List<View> views = new ArrayList<>();
        for (Runner<JumperState> runner : picture.runners()) {
            views.add(new View(
                    Framing.viewport(views.size(), picture, pen.area()),
                    Framing.cameraFor(views.size(), picture, pen.area(), camera),
                    List.of(runner),
                    trails.stream()
                            .filter(trail -> trail.flight().lane().equals(runner.label()))
                            .toList()));
        }
        return views;
    }

    /** Clipping costs a layer on a canvas, so a room that fills the surface goes without. */
    private static void within(Pen pen, View view, Runnable drawing) {
        if (view.area().equals(pen.area())) {
            drawing.run();
        } else {
            pen.clipped(view.area(), drawing);
        }
    }

    private static void paintStill(Pen pen, View view, Picture<JumperState> picture) {
        Camera camera = view.camera();
        Level level = view.level();
        new LevelPainter(pen, camera, view.area(), view.settings()).paint();
        double left = Math.max(view.area().x(), camera.x(0));
        double right = Math.min(view.area().right(), camera.x(level.width()));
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
            double height = view.settings().get(JumperSpec.JUMP_HEIGHT);
            double y = designLabel(view).bottom();
            double from = designLabel(view).x();
            Lettering warm = pen.lettering(Role.WARM).inBold();
            pen.line(Stroke.dashed(warm.colour(), 1.5), from, y, right, y);
            pen.text("design " + Unit.LENGTH.format(height, picture.scale()), from + 4, y - 11, warm);
        }
        for (Trail<JumperState> trail : view.trails()) {
            pen.line(
                    stroke(pen, view, trail, picture),
                    camera.path(trail.flight().samples()));
        }
    }

    /** The design line's label sits on its left end. */
    private static Area designLabel(View view) {
        double left =
                Math.max(view.area().x(), view.camera().x(0)) + (view.level() instanceof Room ? Rulers.MARGIN : 4);
        return new Area(
                left,
                view.camera().y(view.level().start().height() + view.settings().get(JumperSpec.JUMP_HEIGHT)) - 21,
                110,
                21);
    }

    /** In a room of its own, a body keeps one colour. */
    private static Stroke stroke(Pen pen, View view, Trail<JumperState> trail, Picture<JumperState> picture) {
        return pen.theme()
                .trail(
                        Framing.isSplit(picture)
                                ? picture.runners().indexOf(view.runners().get(0))
                                : trail.style());
    }

    private static void paintName(Pen pen, View view, Tags tags) {
        Runner<JumperState> runner = view.runners().get(0);
        Lettering lettering = pen.lettering(Role.INK).inBold().sized(14);
        Area plate =
                new Area(view.area().x() + Framing.WALL + 6, 10, pen.textWidth(runner.label(), lettering) + 20, 26);
        pen.panel(plate);
        pen.text(runner.label(), plate.x() + 10, plate.centreY(), lettering);
        tags.keepClearOf(plate);
    }

    private static void paintGoal(Pen pen, View view, Box goal, Tags tags) {
        OptionalDouble reached =
                Score.goalTime(JumperFigures.soFar(view.runners().get(0)));
        new LevelPainter(pen, view.camera(), view.area(), view.settings()).paintFlag(goal, reached.isPresent());
        Area cell = view.camera().onSurface(goal);
        if (reached.isPresent() && cell.overlaps(view.area())) {
            tags.add(
                    "reached in " + Numbers.steady(reached.getAsDouble(), 2) + " s",
                    cell.x() + cell.width() * 0.25,
                    cell.y(),
                    pen.colour(Role.GOOD));
        }
    }

    private static void paintTag(
            Pen pen, View view, Tags tags, Trail<JumperState> trail, Picture<JumperState> picture) {
        Flight<JumperState> flight = trail.flight();
        boolean drop = flight.apex().equals(flight.first());
        // A drop is labelled on its way down, since all drops from one ledge start at the same place.
        JumperState top = (drop ? flight.after(flight.duration() * 0.7) : flight.apex()).state();
        String text = (drop ? "fell from " : "") + Unit.LENGTH.format(flight.peak(), picture.scale(), 1) + " · "
                + Unit.TIME.format(flight.duration(), picture.scale(), 2);
        double x = view.camera().x(top.x());
        double y = view.camera().y(top.height());
        if (x >= view.area().x() && x <= view.area().right() && y <= view.area().bottom()) {
            tags.add(
                    flight.lane().isEmpty() || Framing.isSplit(picture) ? text : flight.lane() + ": " + text,
                    x,
                    y,
                    stroke(pen, view, trail, picture).colour());
        }
    }

    /** A little larger than a body, so that it still shows round one that is in the same place. */
    private static void paintGhost(
            Pen pen, Camera camera, Picture<JumperState> picture, Runner<JumperState> ghost, Tags tags) {
        Point at = picture.experiment().position(ghost);
        Area body = camera.onSurface(Level.bodyAt(at.x(), -at.height())).inset(-4, -4, -4, 0);
        Rgb colour = pen.colour(Role.KEYWORD);
        if (ghost.state().phase() == JumperState.Phase.IDLE) {
            tags.keepClearOf(new Area(body.centreX() - 44, body.y() - 20, 88, 20));
        }
        pen.fill(body, 16 * camera.zoom(), colour.faded(0.3));
        pen.text(
                ghost.label(),
                body.centreX(),
                body.y() - 10,
                pen.lettering(Role.KEYWORD).sized(12).inBold().centred());
    }

    private static void paintJumper(
            Pen pen,
            Camera camera,
            Picture<JumperState> picture,
            Runner<JumperState> runner,
            boolean named,
            Tags tags) {
        JumperState state = runner.state();
        Point at = picture.experiment().position(runner);
        Box box = Level.bodyAt(at.x(), -at.height());
        double x = camera.x(at.x());
        if (!state.onGround()) {
            pen.line(
                    Stroke.solid(pen.colour(Role.INK).faded(0.4), 2),
                    picture.pathSoFar(runner, runner.run().lastGrounded(), camera));
        }
        Box below = JumperSpec.tuning(runner.settings()).floors().sweepY(box.moved(0, -1), 1000);
        if (below != null) {
            Props.shadow(pen, x, camera.y(-below.top()) + 1, 18 * camera.zoom(), at.height() + below.top());
        }
        double feet = camera.y(at.height() + (state.down() < 0 ? Body.HEIGHT : 0));
        Poses.of(state, picture.calm()).paint(pen, x, feet, camera.zoom());
        if (picture.shows(Instrument.HITBOXES)) {
            new Hitboxes(runner).paint(pen, camera, at);
        }
        if (named) {
            Lettering name = pen.lettering(Role.INK)
                    .coloured(pen.theme().trail(runner.style()).colour());
            pen.text(
                    runner.label(),
                    x,
                    camera.y(at.height() + Body.HEIGHT) - 12,
                    name.inBold().centred());
        }
        if (state.phase() == JumperState.Phase.IDLE) {
            tags.keepClearOf(camera.onSurface(box).inset(-6, 0, -6, 0));
        }
    }
}
