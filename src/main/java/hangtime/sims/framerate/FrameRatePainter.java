package hangtime.sims.framerate;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Labels;
import hangtime.draw.Lettering;
import hangtime.draw.Mascot;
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
import hangtime.levels.BodySize;
import hangtime.physics.World;
import hangtime.text.Unit;

/** Four screens side by side. Each jumper moves only when its own screen draws a frame. */
public final class FrameRatePainter implements Painter<HopState> {
    private static final double HEADER = 58;

    @Override
    public Camera aim(Picture<HopState> picture, Area area) {
        // Short hops get a closer look.
        boolean hops = picture.runners().stream()
                .map(Runner::state)
                .allMatch(hopper -> hopper.peak() > 0 && hopper.peak() < 32 && (hopper.onGround() || hopper.cut()));
        double zoom = (area.height() - 26 - HEADER) / (hops ? 90 : 205);
        return new Camera(
                0, area.bottom() - 26, Math.min(zoom, column(0, picture, area).width() / 72));
    }

    @Override
    public Camera cameraFor(int lane, Picture<HopState> picture, Area area, Camera camera) {
        return camera.withOriginX(column(lane, picture, area).centreX() - 18);
    }

    @Override
    public double bodyRadius(Picture<HopState> picture, Camera camera) {
        return 24 * camera.zoom();
    }

    @Override
    public void paintStill(Pen pen, Camera camera, Picture<HopState> picture) {
        Scenery scenery = Scenery.of(World.EARTH);
        Area area = pen.area();
        scenery.paintSky(pen, area);
        scenery.paintLand(pen, area, camera.y(0));
        scenery.paintFloor(pen, area, camera.y(0), 2);
        Rulers.heights(pen, camera, area.inset(0, HEADER, 0, 0), picture.scale());
        for (int lane = 0; lane < picture.runners().size(); lane++) {
            double left = column(lane, picture, area).x();
            pen.line(pen.stroke(Role.INK, 1).faded(0.15), left, 0, left, area.bottom());
        }
    }

    @Override
    public void paintMoving(Pen pen, Camera camera, Picture<HopState> picture, Labels labels) {
        Rulers.keepHeightsClear(labels, camera, pen.area().inset(0, HEADER, 0, 0), picture.scale());
        for (int lane = 0; lane < picture.runners().size(); lane++) {
            Runner<HopState> runner = picture.runners().get(lane);
            HopState hopper = runner.state();
            Area column = column(lane, picture, pen.area());
            Camera own = cameraFor(lane, picture, pen.area(), camera);
            Rgb colour = pen.trailColour(runner.style());

            Area header = new Area(column.x() + 4, 8, column.width() - 8, HEADER - 10);
            String peak = hopper.peak() == 0 ? "–" : Unit.LENGTH.format(hopper.peak(), picture.scale(), 1);
            Lettering name = pen.lettering(colour).inBold().centred();
            Lettering figure = pen.lettering(Role.INK)
                    .sized(header.width() < 125 ? 13 : 15)
                    .inBold()
                    .centred();
            labels.readout(header, () -> {
                pen.text(runner.label() + " fps", header.centreX(), 22, name);
                pen.text("peak " + peak, header.centreX(), 42, figure);
            });
            labels.keepClearOf(own.onSurface(BodySize.USUAL.at(0, -hopper.shownHeight())));
            if (hopper.peak() > 0) {
                Area bar =
                        new Area(own.x(0) + 18 * own.zoom() + 12, own.y(hopper.peak()), 20, hopper.peak() * own.zoom());
                pen.fill(bar, 2, colour);
                pen.line(Stroke.dashed(colour, 1.5), column.x() + 10, bar.y(), bar.x(), bar.y());
            }
            Mascot.Face face =
                    hopper.onGround() ? Mascot.Face.CALM : hopper.vy() < 0 ? Mascot.Face.EAGER : Mascot.Face.WARY;
            Sprites.shadow(pen, own.x(0), own.y(0) + 1, 18 * own.zoom(), hopper.shownHeight());
            new Mascot(1, 1, 1, 0, face).paint(pen, own.x(0), own.y(hopper.shownHeight()), own.zoom());
        }
    }

    private static Area column(int lane, Picture<HopState> picture, Area area) {
        return area.inset(Rulers.MARGIN, 0, 0, 0).column(lane, picture.runners().size());
    }
}
