package hangtime.sims.gameloop;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Instrument;
import hangtime.draw.Labels;
import hangtime.draw.Painter;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.draw.Rulers;
import hangtime.draw.Scenery;
import hangtime.draw.Sprites;
import hangtime.draw.Stroke;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Trail;
import hangtime.physics.World;
import hangtime.text.Numbers;
import hangtime.text.Unit;
import java.util.Optional;

/** A track for each computer, where the crate moves only when a frame arrives. One on its own has a chart too. */
public final class GameLoopPainter implements Painter<LoopState> {
    /** The room under the lowest track, for the ruler. */
    private static final double GROUND = 32;

    /** The thickness of the other tracks. */
    private static final double SHELF = 13;

    private static final double SIDE = 20;

    @Override
    public Camera aim(Picture<LoopState> picture, Area area) {
        double zoom = (area.width() - 2 * SIDE) / (Track.LENGTH + Track.CRATE_SIZE);
        return new Camera(SIDE + zoom * Track.CRATE_SIZE / 2, area.bottom() - GROUND, zoom);
    }

    @Override
    public Camera cameraFor(int lane, Picture<LoopState> picture, Area area, Camera camera) {
        double floor = camera.originY() * (lane + 1) / picture.runners().size();
        return new Camera(camera.originX(), floor, camera.zoom());
    }

    @Override
    public double bodyRadius(Picture<LoopState> picture, Camera camera) {
        return Track.CRATE_SIZE / 2 * camera.zoom();
    }

    @Override
    public void paintStill(Pen pen, Camera camera, Picture<LoopState> picture) {
        Scenery scenery = Scenery.of(World.EARTH);
        Area area = pen.area();
        scenery.paintSky(pen, area);
        scenery.paintLand(pen, area, camera.y(0));
        for (int lane = 0; lane < picture.runners().size(); lane++) {
            Runner<LoopState> runner = picture.runners().get(lane);
            Camera own = cameraFor(lane, picture, area, camera);
            pen.fill(new Area(0, own.y(0), area.width(), SHELF), 0, scenery.ground(pen.theme()));
            scenery.paintFloor(pen, area, own.y(0), 2);
            Sprites.masonry(pen, wallAt(own, Track.LENGTH + Track.CRATE_SIZE / 2, SIDE / own.zoom()));
            thinWall(own, runner).ifPresent(wall -> Sprites.masonry(pen, wall));
            for (Trail<LoopState> trail : picture.experiment().trails()) {
                if (trail.flight().lane().equals(runner.label())
                        && trail.flight().ended()) {
                    Area stopped = crateAt(own, trail.flight().last().state().x());
                    pen.fill(stopped, 4, pen.colour(Role.INK).faded(0.1));
                }
            }
        }
        Rulers.distances(pen, new Camera(camera.originX(), camera.originY() + 3, camera.zoom()), area, picture.scale());
    }

    @Override
    public void paintMoving(Pen pen, Camera camera, Picture<LoopState> picture, Labels labels) {
        int lanes = picture.runners().size();
        if (lanes == 1) {
            Area panel = new Area(10, 10, pen.area().width() - 20, Math.min(150, camera.y(0) * 0.52));
            labels.readout(
                    panel, new FrameChart(pen, panel, picture.runners().get(0).run())::paint);
        }
        Rulers.keepDistancesClear(labels, camera, pen.area());
        for (int lane = 0; lane < lanes; lane++) {
            Camera own = cameraFor(lane, picture, pen.area(), camera);
            paintCrate(pen, own, picture, picture.runners().get(lane), labels);
        }
    }

    @Override
    public Optional<String> describe(Picture<LoopState> picture, Runner<LoopState> runner) {
        return Optional.of(progress(picture, runner));
    }

    private static String progress(Picture<LoopState> picture, Runner<LoopState> runner) {
        LoopState state = runner.state();
        if (state.frame().number() == 0) {
            return "The crate is waiting for the first frame.";
        }
        String place = Unit.LENGTH.format(state.x(), picture.scale(), 1);
        return "After " + Numbers.counted(state.frame().number(), "frame") + " and "
                + Numbers.counted(state.steps(), "step") + ", the crate "
                + (state.onGround()
                        ? "has stopped at " + place + "."
                        : "is at " + place + ", sliding at " + Unit.SPEED.format(state.vx(), picture.scale(), 0)
                                + ". In the latest frame, " + state.frame().sum() + ".");
    }

    private static void paintCrate(
            Pen pen, Camera camera, Picture<LoopState> picture, Runner<LoopState> runner, Labels labels) {
        LoopState state = runner.state();
        GameLoop loop = GameLoop.of(runner.settings());
        Rgb colour = pen.trailColour(runner.style());
        Area crate = crateAt(camera, state.frame().drawnX());
        thinWall(camera, runner).ifPresent(labels::keepClearOf);
        labels.keepClearOf(crate);
        paintLabel(pen, crate, picture, runner, labels);
        paintFrames(pen, camera, picture, runner, labels);
        if (loop.blends() && !state.onGround()) {
            pen.outline(crateAt(camera, state.x()), Stroke.dashed(colour, 1.5));
        }
        Sprites.crate(pen, crate);
        if (picture.shows(Instrument.EXACT)) {
            double exact = loop.exactX(runner.run().now().time());
            String label = "exact " + Unit.LENGTH.format(exact, picture.scale(), 1);
            labels.pin(label, camera.x(exact), camera.y(0), pen.colour(Role.KEYWORD));
        }
    }

    private static void paintLabel(
            Pen pen, Area crate, Picture<LoopState> picture, Runner<LoopState> runner, Labels labels) {
        Rgb colour = pen.trailColour(runner.style());
        String distance = Unit.LENGTH.format(runner.state().frame().drawnX(), picture.scale(), 0);
        String text = runner.label().isEmpty() ? distance : runner.label() + ": " + distance;
        // Several tracks leave no room above a crate, so its label rides beside it.
        if (picture.runners().size() < 3) {
            labels.above(text, crate, colour);
        } else {
            boolean behind = crate.x() > pen.area().centreX();
            labels.beside(text, behind ? crate.x() : crate.right(), crate.centreY(), behind ? -1 : 1, colour);
        }
    }

    /** A mark on the track wherever a frame has shown the crate, and an arrow over the leap that a hitch made. */
    private static void paintFrames(
            Pen pen, Camera camera, Picture<LoopState> picture, Runner<LoopState> runner, Labels labels) {
        GameLoop loop = GameLoop.of(runner.settings());
        Rgb colour = pen.trailColour(runner.style());
        double floor = camera.y(0);
        double marked = Double.NEGATIVE_INFINITY;
        LoopState before = loop.start();
        for (Sample<LoopState> sample : picture.experiment().flightSoFar(runner)) {
            Frame frame = sample.state().frame();
            double x = camera.x(frame.drawnX());
            if (x - marked >= 1) {
                pen.line(Stroke.solid(colour, 1.5), x, floor + 2, x, floor + 8);
                marked = x;
            }
            if (sample.state().isFresh() && loop.isHitchFrom(before.drawnAt())) {
                double from = camera.x(before.frame().drawnX());
                double y = floor - Track.CRATE_SIZE / 4 * camera.zoom();
                Stroke leap = pen.stroke(Role.BAD, 2);
                pen.line(leap, from, y, x, y);
                pen.line(leap, x - 7, y - 5, x, y, x - 7, y + 5);
                String distance =
                        Unit.LENGTH.format(frame.drawnX() - before.frame().drawnX(), picture.scale(), 0);
                labels.pin(distance + " in one frame", (from + x) / 2, y, leap.colour());
            }
            before = sample.state();
        }
    }

    private static Optional<Area> thinWall(Camera camera, Runner<LoopState> runner) {
        return Optional.of(runner.settings().get(GameLoop.WALL))
                .filter(middle -> middle > 0)
                .map(middle -> wallAt(camera, middle - Track.WALL_THICKNESS / 2, Track.WALL_THICKNESS));
    }

    private static Area wallAt(Camera camera, double left, double thickness) {
        double height = Track.CRATE_SIZE * 1.1 * camera.zoom();
        return new Area(camera.x(left), camera.y(0) - height, thickness * camera.zoom(), height);
    }

    private static Area crateAt(Camera camera, double x) {
        double size = Track.CRATE_SIZE * camera.zoom();
        return new Area(camera.x(x) - size / 2, camera.y(0) - size, size, size);
    }
}
