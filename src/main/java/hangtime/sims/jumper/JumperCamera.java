package hangtime.sims.jumper;

import static hangtime.physics.Limits.clamp;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Instrument;
import hangtime.draw.Picture;
import hangtime.engine.Point;
import hangtime.engine.Runner;
import hangtime.engine.Settings;
import hangtime.engine.Trail;
import hangtime.levels.Level;
import hangtime.levels.Room;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.JumperState;

/** Where the jumper's camera looks, for one room or for a room each. */
final class JumperCamera {
    static final double WALL = 10;
    private static final double GROUND = 34;
    private static final double GUTTER = 6;
    /** A level that would be smaller than this is followed, not fitted. */
    private static final double SMALLEST_ZOOM = 0.55;

    private static final double FOLLOWING_ZOOM = 0.68;
    private static final double LARGEST_ZOOM = 1.5;

    private JumperCamera() {}

    static boolean isSplit(Picture<JumperState> picture) {
        return picture.shows(Instrument.SPLIT) && picture.runners().size() > 1;
    }

    static Area viewport(int lane, Picture<JumperState> picture, Area area) {
        return isSplit(picture)
                ? area.inset(0, 0, -GUTTER, 0)
                        .column(lane, picture.runners().size())
                        .inset(0, 0, GUTTER, 0)
                : area;
    }

    static Camera aim(Picture<JumperState> picture, Area area) {
        Settings settings = picture.runners().get(0).settings();
        Level level = settings.get(JumperSpec.LEVEL);
        double ground = GROUND + (picture.shows(Instrument.GROUNDED) ? GroundedStrip.HEIGHT : 0);
        Area room = viewport(0, picture, area).inset(WALL, 0, WALL, ground);
        double ceiling = level.top(settings.get(JumperSpec.CEILING));
        double top = (level instanceof Room ? Math.min(highest(picture, level) + Body.HEIGHT, ceiling) : ceiling) + 12;
        double zoom =
                Math.min(Camera.fitting(room, 0, level.width(), top).zoom(), level instanceof Room ? 4 : LARGEST_ZOOM);
        if (level instanceof Room || isSplit(picture) || zoom >= SMALLEST_ZOOM) {
            return new Camera(room.centreX() - level.width() / 2 * zoom, room.bottom(), zoom);
        }
        return following(picture.experiment().position(picture.runners().get(0)), room, level.width(), top);
    }

    /** Keeps the body in the middle, without looking past the level's edges. */
    private static Camera following(Point body, Area room, double width, double top) {
        double zoom = clamp(room.height() / top, FOLLOWING_ZOOM, 1.1);
        double across = room.width() / zoom;
        double up = room.height() / zoom;
        double left = width < across ? (width - across) / 2 : clamp(body.x() - across / 2, 0, width - across);
        double bottom = clamp(body.height() - up * 0.35, 0, top - up);
        return new Camera(room.x() - left * zoom, room.bottom() + bottom * zoom, zoom);
    }

    private static double highest(Picture<JumperState> picture, Level level) {
        double highest = picture.highestExtra();
        for (Trail<JumperState> trail : picture.experiment().trails()) {
            highest = Math.max(highest, trail.flight().peak());
        }
        for (Runner<JumperState> runner : picture.runners()) {
            highest = Math.max(highest, runner.state().height());
            highest =
                    Math.max(highest, level.start().height() + runner.settings().get(JumperSpec.JUMP_HEIGHT));
        }
        return highest;
    }
}
