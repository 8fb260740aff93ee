package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Figures;
import hangtime.draw.Instrument;
import hangtime.draw.Lettering;
import hangtime.draw.Mascot;
import hangtime.draw.Painter;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Props;
import hangtime.draw.Role;
import hangtime.draw.Rulers;
import hangtime.draw.Scenery;
import hangtime.draw.Strip;
import hangtime.draw.Stroke;
import hangtime.draw.Tags;
import hangtime.engine.Flight;
import hangtime.engine.Point;
import hangtime.engine.Runner;
import hangtime.engine.Scale;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.engine.Trail;
import hangtime.engine.Unit;
import hangtime.physics.World;
import java.util.Optional;
import java.util.Set;

/** The jumper in its room, with its latest arcs and the numbers that a lesson asks for. */
public final class JumperPainter implements Painter<JumperState> {
    private static final double GROUND = 34;
    private static final double WALL = 10;
    private static final int SQUASH_STEPS = 18;

    @Override
    public Set<Instrument> instruments() {
        return Set.of(Instrument.DESIGN, Instrument.GROUNDED, Instrument.TIMELINE);
    }

    @Override
    public Camera aim(Picture<JumperState> picture, Area area) {
        Settings settings = picture.settings();
        double highest = settings.get(JumperSpec.LEVEL).ledgeHeight() + settings.get(JumperSpec.JUMP_HEIGHT);
        highest = Math.max(highest, picture.highestExtra());
        for (Trail<JumperState> trail : picture.experiment().trails()) {
            highest = Math.max(highest, trail.flight().peak());
        }
        for (Runner<JumperState> runner : picture.runners()) {
            highest = Math.max(highest, runner.state().height());
        }
        double top = Math.min(highest + Body.HEIGHT, settings.get(JumperSpec.CEILING)) + 12;
        double ground = GROUND + (picture.shows(Instrument.GROUNDED) ? GroundedStrip.HEIGHT : 0);
        Camera fitted = Camera.fitting(area.inset(WALL, 0, WALL, ground), 0, Level.WIDTH, top);
        return fitted.withOriginX(area.centreX() - Level.WIDTH / 2 * fitted.zoom());
    }

    @Override
    public double bodyRadius(Picture<JumperState> picture, Camera camera) {
        return Body.HEIGHT / 2 * camera.zoom();
    }

    @Override
    public Optional<Strip<JumperState>> timeline() {
        return Optional.of(new JumpTimeline());
    }

    @Override
    public void paintStill(Pen pen, Camera camera, Picture<JumperState> picture) {
        Settings settings = picture.settings();
        Area area = pen.area();
        boolean onMoon = settings.get(JumperSpec.GRAVITY) == JumperSpec.MOON.gravity();
        Scenery scenery = Scenery.of(onMoon ? World.MOON : World.EARTH);
        scenery.paint(pen, area, camera.y(0));
        paintRoom(pen, camera, settings, scenery);
        double beside = settings.get(JumperSpec.LEVEL).ledgeHeight() > 0 ? Level.LEDGE_WIDTH * camera.zoom() : 0;
        Rulers.heights(pen, camera, room(pen, camera).inset(beside, 0, 0, 0), picture.scale());
        Rulers.distances(pen, camera, room(pen, camera), picture.scale());
        if (picture.shows(Instrument.DESIGN)) {
            double height = settings.get(JumperSpec.JUMP_HEIGHT);
            double y = camera.y(settings.get(JumperSpec.LEVEL).ledgeHeight() + height);
            Lettering warm = pen.lettering(Role.WARM).inBold();
            pen.line(Stroke.dashed(warm.colour(), 1.5), camera.x(0) + Rulers.MARGIN, y, camera.x(Level.WIDTH), y);
            pen.text(
                    "design " + Unit.LENGTH.format(height, picture.scale()),
                    camera.x(0) + Rulers.MARGIN + 4,
                    y - 11,
                    warm);
        }
        for (Trail<JumperState> trail : picture.experiment().trails()) {
            pen.line(
                    pen.theme().trail(trail.style()), camera.path(trail.flight().samples()));
        }
    }

    @Override
    public void paintMoving(Pen pen, Camera camera, Picture<JumperState> picture, Tags tags) {
        tags.keepClearOf(paintFigures(pen, picture));
        tags.keepClearOf(new Area(0, camera.y(0), pen.area().width(), pen.area().height()));
        for (Runner<JumperState> runner : picture.runners()) {
            paintJumper(pen, camera, picture, runner);
            JumperState state = runner.state();
            if (state.phase() == JumperState.Phase.IDLE) {
                double half = Body.WIDTH * 0.7 * camera.zoom();
                tags.keepClearOf(new Area(
                        camera.x(state.x()) - half,
                        camera.y(state.height() + Body.HEIGHT),
                        2 * half,
                        Body.HEIGHT * camera.zoom()));
            }
        }
        for (Trail<JumperState> trail : picture.experiment().trails()) {
            paintTag(pen, camera, tags, trail, picture.scale());
        }
        if (picture.shows(Instrument.GROUNDED)) {
            GroundedStrip.paint(pen, picture.runners().get(0).run());
        }
    }

    private static Area room(Pen pen, Camera camera) {
        return new Area(camera.x(0), 0, Level.WIDTH * camera.zoom(), pen.area().height());
    }

    private static void paintRoom(Pen pen, Camera camera, Settings settings, Scenery scenery) {
        Area area = pen.area();
        double left = camera.x(0);
        double right = camera.x(Level.WIDTH);
        double floor = camera.y(0);
        double ledge = camera.y(settings.get(JumperSpec.LEVEL).ledgeHeight());
        pen.line(Stroke.solid(scenery.groundEdge(pen.theme()), 2), 0, floor + 1, area.right(), floor + 1);
        Props.masonry(pen, new Area(left, ledge, Level.LEDGE_WIDTH * camera.zoom(), floor - ledge));
        Props.masonry(pen, new Area(left, -2, right - left, camera.y(settings.get(JumperSpec.CEILING)) + 2));
        Props.masonry(pen, new Area(-2, -2, left + 2, floor + 2));
        Props.masonry(pen, new Area(right, -2, area.right() - right + 2, floor + 2));
    }

    private static Area paintFigures(Pen pen, Picture<JumperState> picture) {
        Scale scale = picture.scale();
        JumperState state = picture.runners().get(0).state();
        Figures figures = new Figures();
        if (picture.shows(Instrument.DESIGN)) {
            double best = picture.experiment().bestPeak();
            figures.add(
                            "g = 2h / t²",
                            Unit.ACCELERATION.format(picture.settings().get(JumperSpec.GRAVITY), scale, 0))
                    .add("v₀ = 2h / t", Unit.SPEED.format(picture.settings().get(JumperSpec.JUMP_SPEED), scale, 0))
                    .add("Best jump", best == 0 ? "–" : Unit.LENGTH.format(best, scale, 1));
        } else {
            figures.add("Height", Unit.LENGTH.format(state.height(), scale, 1))
                    .add("vy", Unit.SPEED.format(state.vy(), scale, 0));
        }
        Settings settings = picture.settings();
        double headroom = settings.get(JumperSpec.CEILING) - Body.HEIGHT;
        if (settings.get(JumperSpec.JUMP_HEIGHT) > headroom) {
            figures.add("Ceiling at", Unit.LENGTH.format(settings.get(JumperSpec.CEILING), scale));
        }
        if (picture.shows(Instrument.GROUNDED)) {
            figures.add("x", Unit.LENGTH.format(state.x(), scale, 1)).add("grounded", String.valueOf(state.onGround()));
        }
        return figures.paint(pen, pen.area().right() - WALL - 8, 10, picture.shows(Instrument.DESIGN) ? 190 : 160);
    }

    private static void paintTag(Pen pen, Camera camera, Tags tags, Trail<JumperState> trail, Scale scale) {
        Flight<JumperState> flight = trail.flight();
        // A drop is labelled on its way down, since all drops from one ledge start at the same place.
        JumperState top =
                (flight.apex().equals(flight.first()) ? flight.after(flight.duration() * 0.7) : flight.apex()).state();
        String text = (flight.apex().equals(flight.first()) ? "fell from " : "")
                + Unit.LENGTH.format(flight.peak(), scale, 1) + " · " + Unit.TIME.format(flight.duration(), scale, 2);
        tags.add(
                flight.lane().isEmpty() ? text : flight.lane() + ": " + text,
                camera.x(top.x()),
                camera.y(top.height()),
                pen.theme().trail(trail.style()).colour());
    }

    private static void paintJumper(Pen pen, Camera camera, Picture<JumperState> picture, Runner<JumperState> runner) {
        JumperState state = runner.state();
        Point at = picture.experiment().position(runner);
        double x = camera.x(at.x());
        if (!state.onGround()) {
            pen.line(
                    Stroke.solid(pen.colour(Role.INK).faded(0.4), 2),
                    picture.pathSoFar(runner, runner.run().lastGrounded(), camera));
        }
        double below = at.x() - Body.WIDTH / 2 < Level.LEDGE_WIDTH
                ? runner.settings().get(JumperSpec.LEVEL).ledgeHeight()
                : 0;
        Props.shadow(pen, x, camera.y(below) + 1, 18 * camera.zoom(), at.height() - below);
        double feet = camera.y(at.height() + (state.down() < 0 ? Body.HEIGHT : 0));
        pose(state, picture.calm()).paint(pen, x, feet, camera.zoom());
        if (picture.runners().size() > 1) {
            Lettering name = pen.lettering(Role.INK)
                    .coloured(pen.theme().trail(runner.style()).colour());
            pen.text(
                    runner.label(),
                    x,
                    camera.y(at.height() + Body.HEIGHT) - 12,
                    name.inBold().centred());
        }
    }

    private static Mascot pose(JumperState state, boolean calm) {
        int sinceLanding = state.timers().sinceLanding();
        double squash = sinceLanding < SQUASH_STEPS ? 0.2 * Math.sin(Math.PI * sinceLanding / SQUASH_STEPS) : 0;
        double stretch = state.onGround() ? 1 - squash : 1 + Math.min(0.1, Math.abs(state.vy()) / 8000);
        double stride = state.phase() == JumperState.Phase.RUNNING ? Math.sin(state.x() / 9) : 0;
        Mascot.Face face = switch (state.phase()) {
            case IDLE, RUNNING -> Mascot.Face.CALM;
            case JUMPING -> Mascot.Face.EAGER;
            case FALLING ->
                state.timers().sinceFallBegan() < StepClock.steps(0.4) ? Mascot.Face.WARY : Mascot.Face.ALARMED;
        };
        return new Mascot(state.facing(), state.down(), calm ? 1 : stretch, stride, face);
    }
}
