package hangtime.classroom.paper;

import hangtime.course.sim.SimCard;
import hangtime.draw.Camera;
import hangtime.draw.Description;
import hangtime.draw.Guide;
import hangtime.draw.Instrument;
import hangtime.draw.Overlays;
import hangtime.draw.Painter;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Plots;
import hangtime.draw.Role;
import hangtime.engine.Motion;
import hangtime.engine.Point;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** Draws a card as SVG: its scene with a dot at each flash, and then the plots and panels that its lesson asks for. */
final class StrobePicture {
    private static final double SCENE_HEIGHT = 270;
    private static final double PLOT_HEIGHT = 140;

    private StrobePicture() {}

    static <S extends Motion> String of(Exposure<S> exposure, List<Guide> guides) {
        SimCard<S> card = exposure.card();
        Set<Instrument> instruments = EnumSet.of(Instrument.STROBE);
        instruments.addAll(card.instruments());
        if (card.spec().isPlayed()) {
            // The instrument marks only the latest jump, and paper needs the whole run.
            instruments.remove(Instrument.STROBE);
        }
        Picture<S> picture = picture(exposure, instruments, guides);
        StringBuilder svg = new StringBuilder(scene(exposure, picture));
        new TreeMap<>(card.simulator().painter().strips()).forEach((instrument, strip) -> {
            if (picture.shows(instrument)) {
                svg.append(PaperPen.svg(strip.height(picture), instrument.label(), pen -> strip.paint(pen, picture)));
            }
        });
        if (picture.shows(Instrument.PLOT)) {
            svg.append(PaperPen.svg(PLOT_HEIGHT, "Plots against time", pen -> {
                Plots<S> plots = new Plots<>(picture, card.plots(), pen.area());
                plots.paintStill(pen);
                plots.paintMoving(pen);
            }));
        }
        return svg.toString();
    }

    /** The scene before anything has moved, with no instrument that could tell what will happen. */
    static <S extends Motion> String atTheStart(SimCard<S> card, List<Guide> guides) {
        Exposure<S> unexposed = new Exposure<>(card, List.of());
        unexposed.experiment().change(card.opening().assignments());
        return scene(
                unexposed,
                picture(
                        unexposed,
                        card.instruments().contains(Instrument.SPLIT) ? Set.of(Instrument.SPLIT) : Set.of(),
                        guides));
    }

    private static <S extends Motion> Picture<S> picture(
            Exposure<S> exposure, Set<Instrument> instruments, List<Guide> guides) {
        return new Picture<>(
                exposure.experiment(),
                exposure.card().scale(),
                instruments,
                guides,
                exposure.card().mystery(),
                true);
    }

    private static <S extends Motion> String scene(Exposure<S> exposure, Picture<S> picture) {
        Painter<S> painter = exposure.card().simulator().painter();
        return PaperPen.svg(SCENE_HEIGHT, Description.of(picture, painter), pen -> {
            Camera camera = painter.aim(picture, pen.area());
            painter.paintStill(pen, camera, picture);
            for (Exposure.Take<S> take : exposure.takes()) {
                if (!picture.shows(Instrument.STROBE) || !picture.runners().contains(take.runner())) {
                    Camera own = painter.cameraFor(take.lane(), picture, pen.area(), camera);
                    pen.clipped(
                            painter.viewport(take.lane(), picture, pen.area()),
                            () -> take.flashes(exposure.card().spec()).forEach(at -> dot(pen, own, at)));
                }
            }
            Overlays.paintMoving(pen, painter, camera, picture);
        });
    }

    private static void dot(Pen pen, Camera camera, Point at) {
        pen.dot(camera.x(at.x()), camera.y(at.height()), 4.5, pen.colour(Role.CARD));
        pen.dot(camera.x(at.x()), camera.y(at.height()), 2.8, pen.colour(Role.INK));
    }
}
