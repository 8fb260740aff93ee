package hangtime.sims.fall;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.draw.Sprites;
import hangtime.draw.Stroke;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.text.Scale;
import hangtime.text.Unit;

/** The platform under a magnifying glass, with an outline of the crate at each step as it goes by. */
final class PlatformCloseUp {
    private PlatformCloseUp() {}

    static void paint(Pen pen, Area side, Picture<Crate> picture) {
        Settings settings = picture.settings();
        double top = settings.get(Fall.PLATFORM_HEIGHT);
        double thickness = settings.get(Fall.PLATFORM);
        Area view = side.inset(12, 34, 12, 50);
        double zoom = view.height() / (2.5 * settings.get(Fall.SIZE) + thickness + 44);
        Camera camera = new Camera(0, view.y() + view.height() * 0.6 + (top - thickness / 2) * zoom, zoom);

        Lettering title = pen.lettering(Role.INK).inBold();
        pen.text("Close-up: the crate at each step", view.x(), 16, title);
        pen.fill(view, 8, pen.colour(Role.PANEL));
        pen.fill(new Area(view.x(), camera.y(top), view.width(), thickness * zoom), 0, pen.colour(Role.MUTED));
        for (int lane = 0; lane < picture.runners().size(); lane++) {
            Runner<Crate> runner = picture.runners().get(lane);
            Area column = view.column(lane, picture.runners().size());
            pen.clipped(column, () -> paintSteps(pen, camera.withOriginX(column.centreX()), column, runner));
            paintOutcome(pen, column, runner, picture.scale());
        }
    }

    private static void paintSteps(Pen pen, Camera camera, Area column, Runner<Crate> runner) {
        Rgb colour = pen.trailColour(runner.style());
        double side = runner.settings().get(Fall.SIZE) * camera.zoom();
        for (Sample<Crate> sample : runner.run().soFar()) {
            Area box = new Area(camera.x(0) - side / 2, camera.y(sample.state().height()) - side, side, side);
            if (box.overlaps(column) && sample.state().onGround()) {
                Sprites.crate(pen, box);
                return;
            } else if (box.overlaps(column)) {
                pen.fill(box, 0, colour.faded(0.15));
                pen.outline(box, Stroke.solid(colour, 1.5));
            }
        }
    }

    private static void paintOutcome(Pen pen, Area column, Runner<Crate> runner, Scale scale) {
        Settings settings = runner.settings();
        double top = settings.get(Fall.PLATFORM_HEIGHT);
        Crate crate = runner.state();
        boolean caught = crate.onGround() && crate.height() == top;
        if (!caught && (crate.height() >= top || settings.get(Fall.HEIGHT) < top)) {
            return;
        }
        double arrival = runner.wholeFlight().samples().stream()
                .map(Sample::state)
                .filter(state -> state.height() >= top)
                .mapToDouble(Crate::vy)
                .max()
                .orElse(0);
        Lettering verdict =
                pen.lettering(caught ? Role.GOOD : Role.BAD).inBold().centred();
        pen.text(caught ? "Caught" : "Went through", column.centreX(), column.bottom() + 15, verdict);
        String pace = "at " + Unit.LENGTH.format(arrival * StepClock.DT, scale, 1) + " a step";
        Lettering plain = pen.lettering(Role.INK).centred();
        pen.text(pace, column.centreX(), column.bottom() + 34, plain);
    }
}
